# Страницы для печати.

sheet-title = Листы для печати
sheet-kind = Что печатать
sheet-puzzles = Задачи
sheet-rules = Правила
sheet-board = Доска
sheet-diagrams = Диаграммы
sheet-theme = Тема
sheet-all = Все
sheet-count = Число задач
sheet-others = Другие задачи
sheet-paper = Бумага
sheet-print = Печатать
sheet-print-key = Печатать ответы
sheet-none = Задач такой темы и сложности нет. Измените тему или сложность.

## На листе

sheet-set = Вариант { $set }
sheet-name = Имя
sheet-task = Белые лунки — твои, и сейчас твой ход. Выигрывает только одна лунка. Запиши её букву.
sheet-task-each = Белые лунки — твои, и сейчас твой ход. Только одна лунка наверняка ведёт к цели. Запиши её букву.
sheet-tuzdyk = Лунка с флажком — туздык.
sheet-answer = Ответ
sheet-key = Ответы
sheet-key-about = После ответа — продолжение игры. Буква в скобках — ход соперника из серой лунки над этой буквой.
sheet-key-contrast = Для сравнения: { $line }
sheet-board-about =
    Возьмите { $count ->
        [one] { $count } фасолину
        [few] { $count } фасолины
       *[many] { $count } фасолин
    } и положите по одной на каждый кружок.
sheet-board-numbers = Где стоит число, положите именно столько.
sheet-board-sides = Сядьте друг напротив друга: белые лунки принадлежат одному игроку, серые — другому. Стрелки показывают направление посева.
sheet-empty-board = Пустая доска
