# Посів вручну. $hole — назва на зразок «Ваша лунка 4». За клубного етикету звучать лише hand-waits і hand-slip.

hand-drop = Наступний камінець: { $hole }.
hand-lift = Візьміть камінці: { $hole }.
hand-take = Заберіть захоплене: { $hole }.
hand-bank = Покладіть їх у свій калах.
hand-slip = Не сюди.
hand-waits =
    { $count ->
        [0] Хід ще не завершено.
       *[other] У руці { tell-seeds }.
    }
