archive-title = Архів
archive-empty = Імпортуй файл із партіями з PlayOK, PlayStrategy чи Aualé (OGN). У ньому можна буде шукати за гравцем, результатом і позицією, а дошка аналізу покаже, які ходи робили та скільки очок вони принесли. Архів зберігається в цьому браузері.
archive-count =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
       *[many] { $count } партій
    }

archive-import = Імпортувати файл
archive-reading = Читання файлу
archive-waiting = Чекаємо своєї черги на сервері…
archive-counts = Додано: { $added }. Уже були в архіві: { $known }. Пропущено через помилки: { $faulty }.
archive-cancelled = Імпорт скасовано, з нього нічого не збережено.
archive-faults = Пропущені партії
archive-remarks = Зауваження до доданих партій, по одному кожного виду
archive-packed = Цей файл стиснений. Спершу розпакуй його, а тоді вибери файл із партіями.
archive-save-faults = Зберегти список помилок ({ $count })
archive-imports = Імпортовані файли: { $count }
archive-broken-off = Цей імпорт перервався. Щоб завершити його, імпортуй файл ще раз.
archive-remove = Вилучити
archive-remove-named = Вилучити { $name }
archive-remove-question = Вилучити з архіву партії файлу «{ $name }»? Ті, що є в іншому імпортованому файлі, залишаться.
archive-refused = Браузер не дозволяє зберігати архів. Дозволь йому зберігати дані сайтів або вийди з приватного вікна.
archive-full = Сховище браузера заповнене. Вилучи якийсь імпорт або звільни місце на диску та імпортуй файл ще раз.
archive-changed = Архів змінили в іншій вкладці. Щоб завершити, імпортуй файл ще раз.
archive-unreadable = Файл більше не вдається прочитати: можливо, його перемістили чи змінили. Вибери його ще раз.
archive-no-game = Цієї партії немає в архіві цього браузера.

archive-player = Гравець
archive-opponent = Суперник
archive-side = Сторона гравця
    .any = Будь-яка
    .south = Перший гравець
    .north = Другий гравець
archive-result = Результат
    .any = Будь-який
    .won = Перемога гравця
    .lost = Поразка гравця
    .south = 1–0
    .draw = Нічия
    .north = 0–1
    .none = Без результату
archive-any-game = Усі ігри
archive-position = Позиція
    .how = Встав позицію або FEN
    .first = Спершу вибери гру
archive-on-board = Дослідити на дошці
archive-totals = Перемог першого гравця: { $south }. Нічиїх: { $draw }. Перемог другого: { $north }.

archive-played = Ходи, зіграні в цій позиції
archive-move = Хід
archive-games = Партії
archive-results = Перемоги, нічиї, поразки
archive-score = Очки
archive-tally = Перемог: { $won }. Нічиїх: { $drawn }. Поразок: { $lost }.
archive-one-player = Партії одного гравця
