// An object's starting values, kept only where some are not known at load. Its variables follow.
export const START_X = 0;
export const START_Y = 1;
export const START_VX = 2;
export const START_VY = 3;
export const START_HEADING = 4;
export const START_FORCE_X = 5;
export const START_FORCE_Y = 6;
export const START_DRAG = 7;
export const START_WIDTH = 8;
export const START_HEIGHT = 9;
export const START_VARIABLES = 10;
