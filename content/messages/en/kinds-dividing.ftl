dividing-array = { $total } seeds, in rows of { $divisor }
dividing-prompt =
    { $way ->
        [shares] How many did each house get?
        [groups] How many groups of { $divisor } did you make?
       *[rows] { $total } seeds, in rows of { $divisor }. How many full rows in all?
    }
dividing-solved =
    { $way ->
        [shares] Each of the { $divisor } houses gets { $quotient }.
        [groups] { $total } seeds make { $quotient } groups of { $divisor }.
       *[rows] { $total } seeds make { $quotient } full rows of { $divisor }.
    }
dividing-think = Count in steps of { $divisor }. How many steps fit into { $total }?
dividing-first =
    { $way ->
        [shares] One round uses { $divisor } seeds. Count on, round by round.
        [groups] One group uses { $divisor } seeds. Count on, group by group.
       *[rows] One row uses { $divisor } seeds. Count on, row by row.
    }
dividing-goes-on =
    { $way ->
        [shares] That leaves { $over }. It is enough for one more round.
        [groups] That leaves { $over }. It is enough for one more group.
       *[rows] That leaves { $over }. It is enough for one more row.
    }
dividing-runs-out = That would need { $needed } seeds. There are only { $total }.
dividing-took-once = That is { $total } − { $divisor }. How many times can you take { $divisor }?
dividing-left-prompt = How many are left over?
dividing-left-think = How many of the { $total } seeds have been used?
dividing-used = { $used } seeds are used. Count on from there to { $total }.
dividing-lacking = That is how many more you would need. Count what is left.
dividing-left-solved =
    { $way ->
        [shares] The remainder is { $left }: too few for another round.
        [groups] The remainder is { $left }: too few for another group.
       *[rows] The remainder is { $left }: too few for another row.
    }
deal-out-prompt =
    { $left ->
        [0] Deal { $total } seeds fairly into { $divisor } houses.
       *[other] Deal { $total } seeds fairly. Some may be left over.
    }
deal-out-finish =
    { $left ->
        [0] Finish dealing { $total } seeds fairly into { $divisor } houses.
       *[other] Finish dealing { $total } seeds fairly. Some may be left over.
    }
deal-out-think = Are there enough to give every house one more?
deal-out-done = Every house has the same, and the heap is empty.
deal-out-some-left = That is fair. There are too few for another round.
scoop-groups-prompt = Here are { $total } seeds. Make all the groups of { $divisor } that you can.
scoop-groups-think = One tap takes { $divisor } seeds. Are there enough for another?
scoop-groups-done = Yes. No more groups can be made.
hidden-rows-figure = One row of { $divisor } seeds. The rest are covered
divide-numbers-prompt = How many times does { $divisor } go into { $total }?
why-left-over-prompt = Why are { $left } seeds left over?
why-left-over-few = Too few for one each
why-left-over-odd = { $total } is an odd number
why-left-over-full = The houses are full
why-left-over-told = A round needs { $divisor } seeds, and there are only { $left }.
why-left-over-not-odd = { $used } is odd too, and it leaves none over.
why-left-over-not-full = They have room. With { $more } seeds, each gets one more.
why-left-over-think = What would happen if you went on dealing?
why-left-over-tried = Now they are dealt too. Did every house get one?
