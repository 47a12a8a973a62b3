class MyBot:
    """A greedy player of Life: it plays the card that scores most, and draws when none scores."""

    def choose(self, view, legal_moves):
        points = {note.card: note.points for note in view.hand_notes}

        def worth(move):
            return points[move.card] if move.type == "play" else getattr(move, "count", move.type == "insure")

        return max(legal_moves, key=worth)
