"""The board's entry point: pick the board, and run the game on it."""

if __name__ == "__main__":
    from hardware.boards import this_board
    from scorekeeper.supervisor import Supervisor

    Supervisor(this_board).run()
elif __name__ == "code":
    # On a desktop this file shadows the standard `code`, which pdb needs: hand over to it.
    import os

    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), "rb") as standard:
        exec(compile(standard.read(), standard.name, "exec"))
