# Посев вручную. $hole — название вроде «Ваша лунка 4». При клубном этикете звучат только hand-waits и hand-slip.

hand-drop = Положить зерно: { $hole }.
hand-lift = Взять зёрна: { $hole }.
hand-take = Забрать захваченное: { $hole }.
hand-bank = Высыпать: { $hole }.
hand-slip = Не сюда.
hand-waits =
    { $count ->
        [0] Ход ещё не закончен.
       *[other] В руке { tell-seeds }.
    }
