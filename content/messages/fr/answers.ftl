answer-or = ou
answer-south = { $letters } en bas
answer-north = { $letters } en haut
