answer-or = or
answer-south = bottom { $letters }
answer-north = top { $letters }
