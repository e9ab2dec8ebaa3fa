# Sowing by hand. $hole is a name such as "Your pit 4". Under club etiquette only hand-waits and hand-slip are said.

hand-drop = Drop a seed: { $hole }.
hand-lift = Lift the seeds: { $hole }.
hand-take = Take your capture: { $hole }.
hand-bank = Put them in your store.
hand-slip = Not there.
hand-waits =
    { $count ->
        [0] The move is not finished.
       *[other] { tell-seeds } in hand.
    }
