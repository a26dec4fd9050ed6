answer-or = vagy
answer-south = lent { $letters }
answer-north = fent { $letters }
