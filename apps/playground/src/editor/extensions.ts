import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { autoCloseTags, xmlLanguage } from "@codemirror/lang-xml";
import { foldGutter, foldKeymap, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { marked } from "./marked.js";
import { swatches } from "./swatches.js";

const highlighter = tagHighlighter([
  { tag: tags.tagName, class: "xml-tag" },
  { tag: tags.attributeName, class: "xml-attribute" },
  { tag: tags.attributeValue, class: "xml-value" },
  { tag: [tags.comment, tags.processingInstruction], class: "xml-comment" },
  { tag: [tags.angleBracket, tags.definitionOperator], class: "xml-mark" },
]);

/** CodeMirror would scroll the page as well, and on a phone that takes the game from under the player's finger. */
const scrollOnlyItself = EditorView.scrollHandler.of((view, { from }) => {
  if (view.hasFocus) return false;
  view.scrollDOM.scrollTo(0, view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 3);
  return true;
});

/** Tab is left unbound, so that it leaves the editor. The colours are in `styles/editor.css`. */
export const editing: Extension = [
  xmlLanguage,
  autoCloseTags,
  syntaxHighlighting(highlighter),
  lineNumbers(),
  foldGutter(),
  history(),
  drawSelection(),
  indentOnInput(),
  highlightSpecialChars(),
  placeholder("Type < to begin. Ctrl+Space lists what can stand anywhere."),
  marked,
  swatches,
  scrollOnlyItself,
  EditorView.contentAttributes.of({ "aria-label": "Source" }),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...foldKeymap, ...lintKeymap]),
];
