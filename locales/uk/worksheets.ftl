# Сторінки для друку.

sheet-title = Аркуші для друку
sheet-kind = Що друкувати
sheet-puzzles = Задачі
sheet-rules = Правила
sheet-board = Дошка
sheet-diagrams = Діаграми
sheet-theme = Тема
sheet-all = Усі
sheet-count = Кількість задач
sheet-others = Інші задачі
sheet-paper = Папір
sheet-print = Друкувати
sheet-print-key = Друкувати відповіді
sheet-none = Задач такої теми й складності немає. Змініть тему або складність.

## На аркуші

sheet-set = Варіант { $set }
sheet-name = Ім’я
sheet-task = Білі лунки — твої, і зараз твій хід. Виграє лише одна лунка. Запиши її літеру.
sheet-task-each = Білі лунки — твої, і зараз твій хід. Лише одна лунка напевно веде до мети. Запиши її літеру.
sheet-tuzdyk = Лунка з прапорцем — туздик.
sheet-answer = Відповідь
sheet-key = Відповіді
sheet-key-about = Після відповіді — продовження гри. Літера в дужках — хід суперника із сірої лунки над цією літерою.
sheet-key-contrast = Для порівняння: { $line }
sheet-board-about =
    Візьміть { $count ->
        [one] { $count } квасолину
        [few] { $count } квасолини
       *[many] { $count } квасолин
    } і покладіть по одній на кожен кружечок.
sheet-board-numbers = Де стоїть число, покладіть саме стільки.
sheet-board-sides = Сядьте одне навпроти одного: білі лунки належать одному гравцеві, сірі — другому. Стрілки показують напрямок посіву.
sheet-empty-board = Порожня дошка
