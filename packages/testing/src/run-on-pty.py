"""Runs a command on a pseudo-terminal for terminal.ts, since Node can make none without a native addon.

Usage: run-on-pty.py COLUMNS ROWS COMMAND... Orders come on stdin and reports go to stdout, one JSON object a line.
"""

import base64, fcntl, json, os, select, signal, struct, sys, termios


def resize(columns, rows):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


def report(**fields):
    print(json.dumps(fields), flush=True)


def forward(wait):
    """Passes on one read of the command's output, if there is any."""
    if master is None or not select.select([master], [], [], wait)[0]:
        return False
    try:
        data = os.read(master, 65536)
    except OSError:
        return False
    report(data=base64.b64encode(data).decode(), raw=is_raw())
    return bool(data)


def is_raw():
    return master is not None and not termios.tcgetattr(master)[3] & termios.ICANON


# This end keeps `slave` open too, so that the terminal's modes outlive the command.
master, slave = os.openpty()
resize(int(sys.argv[1]), int(sys.argv[2]))
child = os.fork()
if child == 0:
    os.setsid()
    fcntl.ioctl(slave, termios.TIOCSCTTY, 0)
    for descriptor in range(3):
        os.dup2(slave, descriptor)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execvp(sys.argv[3], sys.argv[3:])

orders = b""
while True:
    ended, status = os.waitpid(child, os.WNOHANG)
    if ended:
        while forward(0.02):
            pass
        name = signal.Signals(os.WTERMSIG(status)).name if os.WIFSIGNALED(status) else None
        report(exit={"code": None if name else os.WEXITSTATUS(status), "signal": name}, raw=is_raw())
        break
    ready = select.select([0] if master is None else [0, master], [], [], 0.02)[0]
    forward(0)
    if 0 in ready:
        data = os.read(0, 65536)
        if not data:
            os.killpg(child, signal.SIGKILL)
            break
        *lines, orders = (orders + data).split(b"\n")
        for order in map(json.loads, lines):
            if "signal" in order:
                os.kill(child, signal.Signals[order["signal"]])
            elif master is None:
                continue
            elif "type" in order:
                os.write(master, order["type"].encode())
            elif "resize" in order:
                resize(*order["resize"])
            elif "hangUp" in order:
                os.close(master)
                master = None
