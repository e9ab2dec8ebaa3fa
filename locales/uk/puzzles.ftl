# Задачі. Суперник — Місяць.

puzzle-all = Задачі
puzzle-title = Задача
puzzle-solve = Розв’язувати
puzzle-daily = Задача дня
puzzle-mistakes = З моїх партій
puzzle-own = З твоєї партії
puzzle-endings = Тренажер закінчень
puzzle-grades = Складність
puzzle-grade = Складність { $grade }
puzzle-suited = Для мене
puzzle-themes = Теми
puzzle-count = { $done } з { $all }

theme-extraMove = Повтор ходу
theme-capture = Захоплення
theme-chain = Ланцюжки
theme-threat = Захист
theme-trap = Пастки
theme-ending = Закінчення
theme-quiet = Тихі ходи
theme-kroo = Кру
theme-starving = Годування і голод
theme-grandSlam = Великий шолом
theme-tuzdyk = Туздик
theme-parity = Парне й непарне
theme-atsyrau = Атсирау

## Розв’язування. $reason — речення про хід.

puzzle-goal-win = Виграє лише один хід.
puzzle-goal-draw = Рятує лише один хід.
puzzle-goal-best = Знайди найкращий хід.
puzzle-go-on = Правильно! А далі?
puzzle-thinking = Хвилинку…
puzzle-solved = Розв’язано!
puzzle-helped = Вийшло з допомогою, тож поки не зараховано.
puzzle-also = Лунка { $pit } підходить, як і лунка { $other }.
puzzle-two-pits = Це одна з позначених лунок.
puzzle-contrast = А лунка { $pit }?
puzzle-why = Лунка { $pit }. { $reason }
puzzle-lost = Перемагає Місяць.
puzzle-lost-soon = Тепер Місяць може виграти.
puzzle-drawn = Це лише нічия.
puzzle-drawn-soon = Тепер Місяць може звести гру внічию.
puzzle-miss-win = Так не виграти.
puzzle-miss-draw = Так ти програєш.
puzzle-miss-best = Інший хід дає більше.
puzzle-miss-task = За найкращих відповідей так мети не досягти.
