# Розбір і дошка для аналізу. $exact дорівнює "true" для доведеного числа й "false" для оцінки.

## Обидва екрани

coach-previous = Попередній хід
coach-next = Наступний хід
value-proved-level = За найкращої гри буде нічия.
value-proved-ahead =
    За найкращої гри { $who ->
        [you] перемагаєш ти
       *[other] перемагає { $name }
    }.
value-proved-by =
    За найкращої гри { $who ->
        [you] перемагаєш ти
       *[other] перемагає { $name }
    } з перевагою в { tell-seeds }.
value-proved-played-out = { value-proved-ahead } У грі до останнього камінця перевага становила б { $count }, але гра спиняється, щойно в калаху більше половини.
value-estimated-level = Оцінка: сили приблизно рівні.
value-estimated-ahead =
    Оцінка: попереду { $who ->
        [you] ти
       *[other] { $name }
    }.
value-estimated-by =
    Оцінка: { $who ->
        [you] ти
       *[other] { $name }
    } попереду приблизно на { tell-seeds }.
value-estimated-open = { value-estimated-by } Виграти ще може кожен.

## Розбір

review-nothing = Розібрати можна лише закінчену партію двох гравців, у якій є хоча б один хід.
review-working = Переглядаю партію…
review-graph = Хто попереду, хід за ходом
review-move = Хід { $number }
    .made = Хід { $number }, { $name }: лунка { $move }
    .acted = Хід { $number }, { $name }: { $move }
review-end = Кінець партії
review-moments = Ключові моменти
review-praise =
    { $exact ->
        [true] Чудовий хід!
       *[false] Схоже, чудовий хід!
    }
review-forced = Єдиний хід.
review-best =
    { $exact ->
        [true] Найкращий хід.
       *[false] Мабуть, найкращий хід.
    }
review-gaveSeeds =
    { $exact ->
        [true] Цей хід втрачає камінці, але результат той самий.
       *[false] Мабуть, цей хід лише втрачає камінці.
    }
review-gaveWin =
    { $exact ->
        [true] Тут втрачено перемогу.
       *[false] Мабуть, тут втрачено перемогу.
    }
review-gaveGame =
    { $exact ->
        [true] Цей хід веде до поразки.
       *[false] Мабуть, цей хід веде до поразки.
    }
review-loss =
    { $exact ->
        [true] Втрата: { tell-seeds }.
       *[false] Втрата: приблизно { tell-seeds }.
    }
review-better =
    { $exact ->
        [true] Краще було піти з лунки { $pit }.
       *[false] Схоже, краще було піти з лунки { $pit }.
    }
review-better-stop =
    { $exact ->
        [true] Краще було зупинитися.
       *[false] Схоже, краще було зупинитися.
    }
review-better-swap =
    { $exact ->
        [true] Краще було помінятися боками.
       *[false] Схоже, краще було помінятися боками.
    }
review-retry = Спробувати звідси
review-show = Показати, що буде
review-show-short = Показати
review-record = { $name }: найкращих ходів — { $count } з { $total }.
review-all-exact = Усі значення точні: їх доведено.
review-some-estimated = Пунктир і знак ≈ позначають оцінки.
review-all = Усі ходи

## Дошка для аналізу

analysis-solitaire = Дошка для аналізу — для ігор удвох. У головоломці попроси підказку.
analysis-value = Позиція
analysis-thinking = Шукаю глибше…
analysis-play-best = Найкращий хід
analysis-best-pit = Найкращий хід.
analysis-best-line = Найкраще продовження
lines-title = Найкращі варіанти
lines-count = Кількість варіантів
lines-line = Варіант { $number }
lines-depth = Глибина { $depth }
lines-proved = Доведено
lines-stop = Зупинити
lines-go-on = Продовжити
lines-stopped = Зупинено
lines-waiting = Чекаємо своєї черги на сервері…
lines-verdict =
    .win = Виграш
    .draw = Нічия
    .loss = Програш
analysis-set-up = Розкласти
analysis-seeds = Камінців в обведеній лунці
analysis-turn = Хто ходить
analysis-claim = Хто привласнив
analysis-tuzdyk = Хто зробив туздик
analysis-closed = Закрита до кінця раунду
analysis-ceded = У цьому раунді належить супернику
analysis-house = Дім ще стоїть
analysis-play-from = Грати звідси
analysis-play-friend = З другом
analysis-play-computer = Проти комп’ютера
analysis-no-mark = Ніхто
analysis-total = На дошці: { tell-seeds }.
analysis-reset = Як на початку
analysis-undo = Скасувати
analysis-as-on-board = Як в аналізі
review-whose = Чиє це місце — «{ $name }»? Помилки повернуться до цієї дитини задачами.
analysis-save-picture = Зберегти зображення
