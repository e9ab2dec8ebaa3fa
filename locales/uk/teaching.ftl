# Навчальні панелі керівника гуртка.

teaching-title = Навчання
teaching-grid = Успіхи
teaching-homework = Домашні завдання
teaching-nobody = Тут ще немає дітей.
teaching-local = Це діти з цього браузера, і їхні завдання зберігаються в ньому. Усе це потрапляє до резервної копії.

## Таблиця

teaching-columns = Стовпці
teaching-lessons = Уроки
    .key = ✓ пройдено; … розпочато; ! не виходить: урок не завершено після трьох помилок або трьох спроб почати.
teaching-themes = Теми задач
    .key = Розв’язано зі спробуваних. ✓ розв’язано п’ять або більше; ! не виходить: нерозв’язаних щонайменше три й не менше, ніж розв’язаних.
teaching-group = Клас
teaching-all-groups = Усі класи
teaching-done = пройдено
teaching-begun = розпочато
teaching-stuck = не виходить
teaching-untried = не розпочато
teaching-who-stuck = Кому потрібна допомога
teaching-nobody-stuck = Труднощів ні в кого немає.
teaching-mistakes = Найчастіші помилки
    .about = Із задач і розібраних партій за останні { $days } днів.
    .none = У задачах і розібраних партіях за останні { $days } днів помилок немає.
teaching-mistake-extraMove = Не помічають повтору ходу
teaching-mistake-capture = Не помічають захоплення
teaching-mistake-chain = Не помічають ланцюжка ходів
teaching-mistake-threat = Не захищаються від загрози
teaching-mistake-trap = Не ставлять пастки
teaching-mistake-ending = Помиляються в закінченні
teaching-mistake-quiet = Не знаходять тихого ходу
teaching-mistake-kroo = Помиляються з кру
teaching-mistake-starving = Помиляються, коли ряд порожніє
teaching-mistake-grandSlam = Забувають про великий шолом
teaching-mistake-tuzdyk = Не помічають туздика
teaching-mistake-parity = Плутають парне й непарне
teaching-mistake-atsyrau = Не помічають атсирау
teaching-mistake-counts = Дітей: { $children }. У партіях: { $inGames }. У задачах: { $inPuzzles }.
teaching-practise = Задати задачі

## Нове завдання

teaching-new = Нове завдання
teaching-homework-title = Назва
teaching-add-puzzles = Додати задачі
teaching-own = Власні помилки
    .about = Кожна дитина отримає позиції зі своїх партій і задачі, яких не розв’язала. Якщо їх замало, додадуться задачі її рівня.
teaching-task-count = Вправ: { $count }, найбільше — { $most }.
teaching-give = Задати
homework-empty = Оберіть хоча б один урок, задачу чи помилку.
homework-too-long = В одному завданні може бути не більше ніж { $most } вправ. Приберіть зайві.
homework-few-puzzles = Задач такої теми та складності замало: { $count }. Зменште кількість або оберіть іншу складність.
homework-no-lesson = Уроку «{ $lesson }» немає.
teaching-withdraw = Видалити це завдання разом із результатами?

## Як його роздати

handout-on-cards = Кожна дитина побачить його, коли ввійде за карткою. Додому дайте посилання або аркуш.
handout-class = Одне посилання для всіх
    .about = Для чату класу. Імен у ньому немає, тож Zerna може запитати, чий це результат.
handout-child = Посилання
    .about = Лише для родини цієї дитини. Пристрій запам’ятає дитину, а результат сам стане на своє місце.
handout-qr = QR-код завдання
handout-open = Відкрийте посилання, щоб виконати завдання в Zerna.
handout-paste = Скопіюйте це повідомлення, відкрийте Zerna, оберіть «Учитися», потім «Домашнє завдання» і вставте його.
handout-site = Адреса Zerna, яка відкривається вдома
    .none = Без неї родини отримають код, який треба вставити у свою Zerna, наприклад у файл zerna.html.
handout-bad-site = Це не адреса в інтернеті, тож удома вона не відкриється.
handout-paper = На папері
handout-whose = Аркуші
    .each = Кожній дитині
    .class = Один для всіх
handout-tasks = Вправи
handout-scan = Наведіть камеру телефона на QR-код, щоб виконати завдання в Zerna.
    .paste = Зчитайте QR-код телефоном і скопіюйте текст. У Zerna оберіть «Учитися», потім «Домашнє завдання» і вставте його.
handout-copy-code = Наприкінці Zerna покаже код. Запишіть його тут:
handout-on-paper = Або розв’яжіть задачі на цьому аркуші: знайдіть найкращий хід і запишіть літеру лунки.
handout-south-moves = Хід білих лунок.
handout-north-moves = Хід сірих лунок.

## Результати. $score — речення.

teaching-done-by = Виконали: { $done } з { $all }
teaching-not-done = Результату ще немає
teaching-partly = Розпочато: { $done } з { $all }
teaching-on-paper = Виконано на папері
    .short = На папері
teaching-retract = Прибрати
    .question = { $name }: прибрати результат?
teaching-codes = Внести результати
    .field = Введіть код або вставте повідомлення з кодами чи посиланнями
    .enter = Внести
result-entered = { $name }: «{ $title }» внесено. { $score }.
result-repeated = { $name } уже має результат за «{ $title }». Він зараховується один раз.
result-whose = { $code } — результат завдання «{ $title }», але невідомо чий. Хто його надіслав?
    .confirm = Внести цій дитині
result-length = У коді результату { $all } літер і цифр, а тут їх { $count }.
result-damaged = У цьому коді є помилка. Звірте його з екраном дитини, знак за знаком.
result-newer = У цьому коді є помилка, або його створила новіша версія Zerna.
result-foreign = Код правильний, але це завдання задавали не тут, або його видалено. Можливо, він з іншого гуртка.
result-elsewhere = Це результат завдання, яке задали на іншому пристрої. Внесіть його код там: «Навчання», «Домашні завдання».
result-code = Код результату
teaching-others = Задати й іншим ({ $count })
teaching-no-program = Гурток зберігається в програмі Zerna на комп’ютері керівника. Відкрийте його там.
