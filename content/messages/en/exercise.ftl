unreadable-store = That is a store. Tap a house.
exercise-count = { $count } …
exercise-sow-and-see = Not quite. Sow the seeds yourself, and see.
exercise-lets-see = Let’s sow the seeds, and see.
exercise-own-row = Choose a house in your own row, near you.
slip-counts-houses = That is the number of houses. Count the seeds inside them.
slip-swaps-tens-and-ones = The tens come before the ones. Tens: { $tens }. Ones: { $ones }.
slip-gives-total = That is a whole score. The question asks for the gap between the two.
sign-times = ×
sign-divide = ÷
sign-remainder = { $total } ÷ { $divisor } = { $quotient } r { $left }
