## The seat of a student's own agent

bot-waiting = Waiting for your bot on { $address }
bot-connected = Connected: { $name }
bot-how = Start your bot on this computer, and point it at this address. It must speak the Kalah Game Protocol, and has 5 seconds for each move. After the game, Review judges its moves too.
bot-example-title = No bot yet?
bot-example = This one is 30 lines of Python. Save it, run it in a terminal, and then rewrite its function “choose”.
bot-download = Save agent.py
bot-command = Command

## What went wrong

server-bot-rules = Bots play only Kalah, with its usual captures and endings. Go back and change the house rules.
server-bot-port = No port could be opened for the bot: { $cause }
bot-absent = No bot is connected. Start it on { $address }.
bot-mode = The bot asked for the mode “{ $text }”; only freeplay is offered.
bot-left = The bot has closed its connection. Start it again.
bot-stalled = The bot sent no move in time.
bot-misspoke = The bot sent no move, and its line “{ $text }” was refused.
bot-flooded = The bot sent far too much, and was disconnected.
bot-unreadable = The bot’s answer “{ $text }” names no pit.
bot-illegal = The bot’s move is illegal. { $cause }
