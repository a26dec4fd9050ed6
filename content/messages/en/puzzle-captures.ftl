## Puzzles that ask for a capture.

puzzle-ask-capture = Which house captures seeds?
puzzle-ask-biggest = Which house captures the most seeds?
puzzle-ask-chain = Capture two houses or more in one move.
puzzle-ask-grand-slam = Capture, but leave them a seed.
puzzle-ask-lap = Go all the way round, and capture.
puzzle-think-capture = Which of their houses would make 2 or 3 with one more seed?
puzzle-think-biggest = More than one move captures. How many seeds does each one take?
puzzle-think-chain = Where can you make 2 or 3 in houses that are side by side?
puzzle-think-grand-slam = A move that would take all their seeds takes none. Which move leaves them some?
puzzle-think-lap = A lap takes 11 seeds. How many are left after it?
puzzle-right-capture = Yes! House { $house } made { $captured }, so you capture it.
puzzle-right-chain = Yes! You capture { $sum } = { $captured } seeds.
puzzle-miss-own-side = The last seed fell on your own side. You capture only on theirs.
puzzle-miss-too-few = House { $house } made only { $seeds }. A capture needs 2 or 3.
puzzle-miss-too-many = House { $house } made { $seeds }. A capture needs 2 or 3.
puzzle-miss-grand-slam = That would take all their seeds. A grand slam captures nothing.
puzzle-short-biggest = That captures { $captured } seeds. Another move captures more.
puzzle-short-chain = That captures only one house. A chain takes two or more.
puzzle-short-lap = That captures, but the seeds don’t go all the way round.
