## Les défis qui demandent une capture.

puzzle-ask-capture = Quelle case permet de capturer ?
puzzle-ask-biggest = Quelle case capture le plus de graines ?
puzzle-ask-chain = Capture au moins deux cases en un coup.
puzzle-ask-grand-slam = Capture, mais sans tout prendre.
puzzle-ask-lap = Fais un tour complet et capture.
puzzle-think-capture = Quelle case adverse ferait 2 ou 3 avec une graine de plus ?
puzzle-think-biggest = Plusieurs coups capturent. Combien de graines chacun rapporte-t-il ?
puzzle-think-chain = Où peux-tu faire 2 ou 3 dans des cases voisines ?
puzzle-think-grand-slam = Un coup qui prendrait tout ne prend rien. Quel coup laisse des graines en face ?
puzzle-think-lap = Il faut 11 graines pour un tour. Combien en reste-t-il ensuite ?
puzzle-right-capture = Oui ! Cela fait { $captured } dans la case { $house } : tu la captures.
puzzle-right-chain = Oui ! Tu captures { $sum } = { $captured } graines.
puzzle-miss-own-side = La dernière graine est tombée dans ton camp. On ne capture que dans le camp adverse.
puzzle-miss-too-few = Cela fait seulement { $seeds } dans la case { $house }. Pour capturer, il faut 2 ou 3.
puzzle-miss-too-many = Cela fait { $seeds } dans la case { $house }. Pour capturer, il faut 2 ou 3.
puzzle-miss-grand-slam = Ce coup viderait le camp adverse. Un grand chelem ne capture rien.
puzzle-short-biggest = Ce coup capture { $captured } graines. Un autre en capture plus.
puzzle-short-chain = Ce coup ne capture qu’une case. Une chaîne en prend au moins deux.
puzzle-short-lap = Ce coup capture, mais sans faire un tour complet.
