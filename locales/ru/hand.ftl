# Посев вручную. $hole — название вроде «Ваша лунка 4». При клубном этикете звучат только hand-waits и hand-slip.

hand-drop = Следующее зерно: { $hole }.
hand-lift = Возьмите зёрна: { $hole }.
hand-take = Заберите захваченное: { $hole }.
hand-bank = Положите их в свой амбар.
hand-slip = Не сюда.
hand-waits =
    { $count ->
        [0] Ход ещё не закончен.
       *[other] В руке { tell-seeds }.
    }
