order: 2
skill: one-to-one
game:
  goal: star
  stars: 3
  passing: true
  rival: 1
  flag: 7
  turns: 5
  positions:
    - 2-2-3-1-1-3-3-2-2-1-3-2-0-0-S
    - 2-1-2-1-3-3-3-1-3-2-2-1-0-0-S
    - 3-2-2-2-3-3-1-2-1-2-2-1-0-0-S
activities:
  watch:
    type: guide
    position: 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    house: B
    mode: watch
    until: landing
  sow:
    type: guide
    position: 3-1-2-0-2-1-2-1-3-1-2-2-0-0-S
    house: A
    mode: do
    until: landing
  corner:
    type: guide
    position: 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    house: E
    mode: do
    until: landing
    modes: true
  next-seed:
    type: questions
    ask:
      - { kind: next-seed, level: 1, times: 2 }
      - { kind: next-seed, level: 2, times: 2 }
  one-each:
    type: questions
    ask:
      - { kind: sown-houses, level: 1, times: 3 }
  check:
    type: questions
    ask:
      - { kind: next-seed, level: 1 }
      - { kind: sown-houses, level: 1 }
      - { kind: next-seed, level: 2 }
      - { kind: sown-houses, level: 2 }
