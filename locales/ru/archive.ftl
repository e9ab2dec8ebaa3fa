archive-title = Архив
archive-empty = Импортируй файл с партиями из PlayOK, PlayStrategy или Aualé (OGN). В нём можно будет искать по игроку, результату и позиции, а доска анализа покажет, какие ходы делали и сколько очков они принесли. Архив хранится в этом браузере.
archive-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }

archive-import = Импортировать файл
archive-reading = Чтение файла
archive-waiting = Ждём своей очереди на сервере…
archive-counts = Добавлено: { $added }. Уже были в архиве: { $known }. Пропущено из-за ошибок: { $faulty }.
archive-cancelled = Импорт отменён, из него ничего не сохранено.
archive-faults = Пропущенные партии
archive-remarks = Замечания к добавленным партиям, по одному каждого вида
archive-packed = Этот файл сжат. Сначала распакуй его, а потом выбери файл с партиями.
archive-save-faults = Сохранить список ошибок ({ $count })
archive-imports = Импортированные файлы: { $count }
archive-broken-off = Этот импорт прервался. Чтобы завершить его, импортируй файл ещё раз.
archive-remove = Убрать
archive-remove-named = Убрать { $name }
archive-remove-question = Убрать из архива партии файла «{ $name }»? Те, что есть в другом импортированном файле, останутся.
archive-refused = Браузер не разрешает хранить архив. Разреши ему сохранять данные сайтов или выйди из приватного окна.
archive-full = Хранилище браузера заполнено. Убери какой-нибудь импорт или освободи место на диске и импортируй файл ещё раз.
archive-changed = Архив изменили в другой вкладке. Чтобы завершить, импортируй файл ещё раз.
archive-unreadable = Файл больше не удаётся прочитать: возможно, его переместили или изменили. Выбери его ещё раз.
archive-no-game = Этой партии нет в архиве этого браузера.

archive-player = Игрок
archive-opponent = Соперник
archive-side = Сторона игрока
    .any = Любая
    .south = Первый игрок
    .north = Второй игрок
archive-result = Результат
    .any = Любой
    .won = Победа игрока
    .lost = Поражение игрока
    .south = 1–0
    .draw = Ничья
    .north = 0–1
    .none = Без результата
archive-any-game = Все игры
archive-position = Позиция
    .how = Вставь позицию или FEN
    .first = Сначала выбери игру
archive-on-board = Исследовать на доске
archive-totals = Побед первого игрока: { $south }. Ничьих: { $draw }. Побед второго: { $north }.

archive-played = Ходы, сыгранные в этой позиции
archive-move = Ход
archive-games = Партии
archive-results = Победы, ничьи, поражения
archive-score = Очки
archive-tally = Побед: { $won }. Ничьих: { $drawn }. Поражений: { $lost }.
archive-one-player = Партии одного игрока
