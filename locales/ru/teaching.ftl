# Учебные панели руководителя кружка.

teaching-title = Обучение
teaching-grid = Успехи
teaching-homework = Домашние задания
teaching-nobody = Здесь пока нет детей.
teaching-local = Это дети из этого браузера, и их задания хранятся в нём. Всё это попадает в резервную копию.

## Таблица

teaching-columns = Столбцы
teaching-lessons = Уроки
    .key = ✓ пройдено; … начато; ! не получается: урок не закончен после трёх ошибок или трёх попыток начать.
teaching-themes = Темы задач
    .key = Решено из начатых. ✓ решено пять или больше; ! не получается: нерешённых хотя бы три и не меньше, чем решённых.
teaching-group = Класс
teaching-all-groups = Все классы
teaching-done = пройдено
teaching-begun = начато
teaching-stuck = не получается
teaching-untried = не начато
teaching-who-stuck = Кому нужна помощь
teaching-nobody-stuck = Трудностей ни у кого нет.
teaching-mistakes = Самые частые ошибки
    .about = Из задач и разобранных партий за последние { $days } дней.
    .none = В задачах и разобранных партиях за последние { $days } дней ошибок нет.
teaching-mistake-extraMove = Не замечают дополнительного хода
teaching-mistake-capture = Не замечают захвата
teaching-mistake-chain = Не замечают цепочки ходов
teaching-mistake-threat = Не защищаются от угрозы
teaching-mistake-trap = Не ставят ловушку
teaching-mistake-ending = Ошибаются в окончании
teaching-mistake-quiet = Не находят тихого хода
teaching-mistake-kroo = Ошибаются с кру
teaching-mistake-starving = Ошибаются, когда ряд пустеет
teaching-mistake-grandSlam = Забывают о большом шлеме
teaching-mistake-tuzdyk = Не замечают туздыка
teaching-mistake-parity = Путают чёт и нечет
teaching-mistake-atsyrau = Не замечают атсырау
teaching-mistake-counts = Детей: { $children }. В партиях: { $inGames }. В задачах: { $inPuzzles }.
teaching-practise = Задать задачи

## Новое задание

teaching-new = Новое задание
teaching-homework-title = Название
teaching-add-puzzles = Добавить задачи
teaching-own = Свои ошибки
    .about = Каждый ребёнок получит позиции из своих партий и задачи, которых не решил. Если их мало, добавятся задачи его уровня.
teaching-task-count = Упражнений: { $count }, самое большее — { $most }.
teaching-give = Задать
homework-empty = Выберите хотя бы один урок, задачу или ошибку.
homework-too-long = В одном задании может быть не больше { $most } упражнений. Уберите лишние.
homework-few-puzzles = Задач такой темы и сложности слишком мало: { $count }. Уменьшите количество или выберите другую сложность.
homework-no-lesson = Урока «{ $lesson }» нет.
teaching-withdraw = Удалить это задание вместе с результатами?

## Как его раздать

handout-on-cards = Каждый ребёнок увидит его, когда войдёт по карточке. Домой дайте ссылку или листок.
handout-class = Одна ссылка для всех
    .about = Для чата класса. Имён в ней нет, поэтому Zerna может спросить, чей это результат.
handout-child = Ссылка
    .about = Только для семьи этого ребёнка. Устройство запомнит ребёнка, а результат сам встанет на своё место.
handout-qr = QR-код задания
handout-open = Откройте ссылку, чтобы выполнить задание в Zerna.
handout-paste = Скопируйте это сообщение, откройте Zerna, выберите «Учиться», затем «Домашнее задание» и вставьте его.
handout-site = Адрес Zerna, который открывается дома
    .none = Без него семьи получат код, который нужно вставить в свою Zerna, например в файл zerna.html.
handout-bad-site = Это не адрес в интернете, поэтому дома он не откроется.
handout-paper = На бумаге
handout-whose = Листки
    .each = Каждому ребёнку
    .class = Один для всех
handout-tasks = Упражнения
handout-scan = Наведите камеру телефона на QR-код, чтобы выполнить задание в Zerna.
    .paste = Считайте QR-код телефоном и скопируйте текст. В Zerna выберите «Учиться», затем «Домашнее задание» и вставьте его.
handout-copy-code = В конце Zerna покажет код. Запишите его здесь:
handout-on-paper = Или решите задачи на этом листке: найдите лучший ход и запишите букву лунки.
handout-south-moves = Ход белых лунок.
handout-north-moves = Ход серых лунок.

## Результаты. $score — предложение.

teaching-done-by = Выполнили: { $done } из { $all }
teaching-not-done = Результата пока нет
teaching-partly = Начато: { $done } из { $all }
teaching-on-paper = Выполнено на бумаге
    .short = На бумаге
teaching-retract = Убрать
    .question = { $name }: убрать результат?
teaching-codes = Внести результаты
    .field = Введите код или вставьте сообщения с кодами или ссылками
    .enter = Внести
result-entered = { $name }: «{ $title }» внесено. { $score }.
result-repeated = { $name }: результат за «{ $title }» уже есть. Он засчитывается один раз.
result-whose = { $code } — результат задания «{ $title }», но неизвестно чей. Кто его прислал?
    .confirm = Внести этому ребёнку
result-length = В коде результата { $all } букв и цифр, а здесь их { $count }.
result-damaged = В этом коде ошибка. Сверьте его с экраном ребёнка, знак за знаком.
result-newer = В этом коде ошибка, или его создала более новая версия Zerna.
result-foreign = Код верный, но это задание задавали не здесь, или оно удалено. Возможно, он из другого кружка.
result-elsewhere = Это результат задания, которое задали на другом устройстве. Внесите его код там: «Обучение», «Домашние задания».
result-code = Код результата
teaching-others = Задать и другим ({ $count })
teaching-no-program = Кружок хранится в программе Zerna на компьютере руководителя. Откройте его там.
