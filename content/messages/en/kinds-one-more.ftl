one-more-prompt = One more seed goes in the star house. How many then?
one-more-dropped = One more than { $before } is { $seeds }.
one-more-together = Not quite. Let’s drop the seed in, and count.
one-more-think = How many are in the house now? What number comes next?
one-more-first = The house has { $before }. Say the number just after { $before }.
is-captured-prompt = Sow from the star. Is there a capture?
is-captured-won = Yes! { $before } + 1 = { $seeds } on their side, so you win { $seeds } seeds.
is-captured-think = Where does the last seed land? On their side? Does it make two or three?
is-captured-first =
    { $side ->
        [south] The last seed lands in the ring. Whose side is that?
       *[north] The last seed lands in the ring, on their side. What is { $before } + 1?
    }
add-one-prompt = Put one more seed in the house.
add-one-only = One more is just one gold seed.
add-one-think = How many new seeds make one more?
add-one-how-many = How many are in the house now?
