chains-aim = Add 2s and 3s, list every answer in order, and use odd and even to rule others out.
chains-needs = For each pair: one row of six cups of an egg box, and { $seeds } seeds.
chains-start = Draw a star by the left cup. A chain starts there, and has 2 or 3 seeds in each cup, with no gap. Six cups are a grand slam, and don’t count. Make both chains worth { $first } together. Pairs then write each chain worth { $total } on a card of its own.
chains-ask-order = Sort your cards by where the first 3 is. Why does none have just one 3?
chains-ask-totals = Which other totals can a chain make? Which are impossible?
chains-ask-more = How many chains are worth { $total }? ({ $count })
chains-reason = One 3 or three 3s leave an odd number, which 2s can’t make. So { $total } is five 2s, or two 3s and two 2s in six orders: { $count } chains. Turning a 2 into a 3 adds 1, and one to five cups give every total from { $least } to { $most }, and no other.
