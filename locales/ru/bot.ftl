## The seat of a student's own agent

bot-waiting = Ждём вашего бота по адресу { $address }
bot-connected = Подключён: { $name }
bot-how = Запустите бота на этом компьютере и укажите ему этот адрес. Он должен работать по протоколу Kalah Game Protocol; на ход даётся 5 секунд. После игры «Разбор» оценит и его ходы.
bot-example-title = Бота ещё нет?
bot-example = Вот бот из 30 строк на Python. Сохраните его, запустите в терминале, а потом перепишите функцию «choose».
bot-download = Сохранить agent.py
bot-command = Команда

## What went wrong

server-bot-rules = Боты играют только в калах с обычным захватом и окончанием игры. Вернитесь и измените правила.
server-bot-port = Не удалось открыть порт для бота: { $cause }
bot-absent = Бот не подключён. Запустите его с адресом { $address }.
bot-mode = Бот запросил режим «{ $text }», а есть только freeplay.
bot-left = Бот разорвал соединение. Запустите его снова.
bot-stalled = Бот не прислал ход вовремя.
bot-misspoke = Бот не прислал ход, а его строка «{ $text }» отклонена.
bot-flooded = Бот прислал слишком много данных и был отключён.
bot-unreadable = В ответе бота «{ $text }» нет номера лунки.
bot-illegal = Бот нарушил правила. { $cause }
