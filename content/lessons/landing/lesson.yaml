order: 4
skill: counting-on
game:
  goal: star
  rival: 2
  flag: 4
  turns: 5
  positions:
    - 4-2-2-2-1-1-4-2-2-2-3-1-0-0-S
    - 1-2-1-2-3-3-2-4-4-1-1-1-0-0-S
    - 2-4-1-4-4-2-2-1-1-1-2-1-0-0-S
activities:
  hops:
    type: guide
    position: 2-3-1-0-2-1-2-1-3-0-2-1-0-0-S
    house: B
    mode: do
    until: landing
  guess:
    type: guide
    position: 1-2-0-4-1-2-3-0-2-1-3-1-0-0-S
    house: D
    mode: predict
    until: landing
  short-sowings:
    type: questions
    ask: [{ kind: last-seed, level: 1, times: 3 }]
  round-the-corner:
    type: questions
    ask: [{ kind: last-seed, level: 2, times: 3 }]
  aim:
    type: questions
    ask:
      - { kind: reach-house, level: 1, times: 2 }
      - { kind: reach-house, level: 2 }
  check:
    type: questions
    ask:
      - { kind: last-seed, level: 1 }
      - { kind: reach-house, level: 1 }
      - { kind: last-seed, level: 2 }
      - { kind: reach-house, level: 2 }
