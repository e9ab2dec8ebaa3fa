# Задачи. Соперник — Луна.

puzzle-all = Задачи
puzzle-title = Задача
puzzle-solve = Решать
puzzle-daily = Задача дня
puzzle-mistakes = Из моих партий
puzzle-own = Из твоей партии
puzzle-endings = Тренажёр окончаний
puzzle-grades = Сложность
puzzle-grade = Сложность { $grade }
puzzle-suited = Для меня
puzzle-themes = Темы
puzzle-count = { $done } из { $all }

theme-extraMove = Ещё ход
theme-capture = Захват
theme-chain = Цепочки
theme-threat = Защита
theme-trap = Ловушки
theme-ending = Окончания
theme-quiet = Тихие ходы
theme-kroo = Кру
theme-starving = Кормление и голод
theme-grandSlam = Большой шлем
theme-tuzdyk = Туздык
theme-parity = Чёт и нечет
theme-atsyrau = Атсырау

## Решение. $reason — фраза о ходе.

puzzle-goal-win = Выигрывает только один ход.
puzzle-goal-draw = Спасает только один ход.
puzzle-goal-best = Найди лучший ход.
puzzle-go-on = Верно! А дальше?
puzzle-thinking = Минутку…
puzzle-solved = Решено!
puzzle-helped = Получилось с помощью, поэтому пока не засчитано.
puzzle-also = Лунка { $pit } подходит, как и лунка { $other }.
puzzle-two-pits = Это одна из отмеченных лунок.
puzzle-contrast = А лунка { $pit }?
puzzle-why = Лунка { $pit }. { $reason }
puzzle-lost = Побеждает Луна.
puzzle-lost-soon = Теперь Луна может выиграть.
puzzle-drawn = Это только ничья.
puzzle-drawn-soon = Теперь Луна может свести игру вничью.
puzzle-miss-win = Так не выиграть.
puzzle-miss-draw = Так ты проиграешь.
puzzle-miss-best = Другой ход даёт больше.
puzzle-miss-task = При лучших ответах так цели не достичь.
