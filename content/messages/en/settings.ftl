## A setting that could not be used as it was given

setting-name =
    { $setting ->
        [house] House size
        [level] Level
        [questions] Number of questions
        [versions] Versions
        [set] Sheet number
        [paper] Paper
        [layout] Layout
        [letters] Letters
        [seeds] Starting seeds
       *[skills] Skills
        [pupils] Pupils
        [minutes] Minutes in a period
        [levels] Levels
        [have] What you have
        [lessons] Lessons
        [weeks] Weeks
        [periods] Periods in a week
        [groups] Groups
        [checked] Start check
        [from] First lessons
        [missed] Missed days
        [changes] Changes of groups
        [week] Week
    }
setting-out-of-range = { setting-name }: “{ $given }” is not a whole number from { $min } to { $max }. This page uses the nearest, { $used }.
setting-not-a-number = { setting-name }: “{ $given }” is not a number. Give one from { $min } to { $max }. For now this page uses { $used }.
setting-empty = { setting-name }: no number was given. Give one from { $min } to { $max }. For now this page uses { $used }.
setting-unknown = { setting-name }: the address says “{ $given }”, which is not one of { $options }. This page uses “{ $used }”.
setting-left-out = { setting-name }: “{ $given }” in the address doesn’t fit here, and was left out.
setting-other-edition = This link asks for edition “{ $given }” of the questions, which this copy of the site doesn’t have. Its questions may differ from those made elsewhere.
