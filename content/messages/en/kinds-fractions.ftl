# Fractions are said in words. Their signs are drawn, in src/exercises/kinds/fractions/parts/pictures.ts.
part-name =
    { $name ->
       *[half] half
        [third] a third
        [quarter] a quarter
        [two-thirds] two thirds
        [two-quarters] two quarters
        [three-quarters] three quarters
    }
part-of =
    { $name ->
        [all] { $whole } seeds
       *[other] { part-name } of { $whole }
    }
part-sign = The sign for { part-name }: { $taken } over { $parts }
part-bar =
    { $asked ->
        [whole] A bar in { $parts } equal parts. The gold is { part-name } of it, and holds { $share }
        [share] A bar of { $whole } in { $parts } equal parts. The gold is { part-name } of it
       *[none] A bar of { $whole } in { $parts } equal parts. The gold holds { $share }
    }
part-prompt = What is { part-of }?
part-solved = So { part-of } is { $share }.
part-think = To find { part-name }, how many equal parts do you make?
part-first = Each of the { $parts } houses gets one seed. How many rounds will the heap last?
part-gather = Each part has { $each }. Now take { $taken } parts.
part-not-whole = { $whole } is the whole heap. You need only { part-name } of it.
part-only-one = { $each } is just one part. You need { $taken } of them.
slip-name-for-size = { $named } is a number of parts, not of seeds. Let’s deal, and see how big a part is.
deal-a-part-prompt = Deal { $whole } seeds into { $parts } equal parts.
deal-a-part-paper = Deal the seeds into the houses. What is { part-of }?
deal-a-part-think = Give one seed to each house. Can you go round again?
deal-a-part-done =
    { $parts ->
        [2] Two equal parts! Each is half of the heap.
        [3] Three equal parts! Each is a third of the heap.
       *[other] Four equal parts! Each is a quarter of the heap.
    }
whole-prompt = { $share } seeds are { part-name } of a heap. How many are in the whole heap?
whole-solved = The whole heap has { $whole }, and { part-name } of it is { $share }.
whole-think = How many equal parts make the whole? How big is one?
whole-first = Here are the { $share } seeds. Every house must hold the same.
whole-not-smaller = { $share } is only part of the heap. The whole is bigger.
whole-not-one = The { $share } seeds fill { $taken } houses, not just one.
bigger-part-prompt = Which is more?
bigger-part-same = they are the same
bigger-part-signs = The two amounts
bigger-part-dealt = Both are dealt. The gold seeds: { $one } above, and { $other } below
bigger-part-think = Deal the heap each way in your head. How big is one part?
bigger-part-think-half = Work out the half first. How many seeds is it?
bigger-part-first = The gold seeds are { part-of }. Now think of the other.
bigger-part-look = Here they are, dealt. Compare the gold seeds.
bigger-part-not-name = It is the same heap. More parts means that each part is smaller.
bigger-part-more = The gold seeds show which is more: { part-of }.
bigger-part-equal = The gold seeds match, so they are the same.
why-smaller-part-prompt = Which is more, half of { $whole } or a quarter of { $whole }? Why?
why-smaller-part-fewer = Half: fewer parts, so bigger
why-smaller-part-four = A quarter: 4 is more than 2
why-smaller-part-same = Neither: each is one part
why-smaller-part-think = Would you get more if two friends shared, or four?
why-smaller-part-told = Two friends get { $half } each, but four get only { $quarter } each.
why-smaller-part-not-same = Each is one part, but look at their sizes.
