"""Every way that a student can play a lesson's position."""

from wildhand.course.positions import STUDENT, Attempt


def winning_lines(position, moves=()):
    """Each run of the student's moves that solves it, as (card, choice) pairs."""
    attempt, waiting = Attempt(position), list(moves)
    while (solved := attempt.solved()) is None:
        game = attempt.match.game
        if STUDENT not in game.to_move():
            attempt.match.play(attempt.reply(game.to_move()[0]))
        elif waiting:
            attempt.match.play(waiting.pop(0))
        else:
            onward = game.legal_moves(STUDENT)
            return [line for move in onward for line in winning_lines(position, [*moves, move])]
    return [[(move.card, move.choice) for move in moves]] if solved else []
