# Разбор и доска для анализа. $exact равно "true" для доказанного числа и "false" для оценки.

## Оба экрана

coach-previous = Предыдущий ход
coach-next = Следующий ход
value-proved-level = При лучшей игре будет ничья.
value-proved-ahead =
    При лучшей игре { $who ->
        [you] побеждаешь ты
       *[other] побеждает { $name }
    }.
value-proved-by =
    При лучшей игре { $who ->
        [you] побеждаешь ты
       *[other] побеждает { $name }
    } с перевесом в { tell-seeds }.
value-proved-played-out = { value-proved-ahead } В игре до последнего зерна перевес составил бы { $count }, но игра останавливается, как только в амбаре больше половины.
value-estimated-level = Оценка: силы примерно равны.
value-estimated-ahead =
    Оценка: впереди { $who ->
        [you] ты
       *[other] { $name }
    }.
value-estimated-by =
    Оценка: { $who ->
        [you] ты
       *[other] { $name }
    } впереди примерно на { tell-seeds }.
value-estimated-open = { value-estimated-by } Выиграть ещё может каждый.

## Разбор

review-nothing = Разобрать можно только законченную партию двух игроков, в которой есть хотя бы один ход.
review-working = Просматриваю партию…
review-graph = Кто впереди, ход за ходом
review-move = Ход { $number }
    .made = Ход { $number }, { $name }: лунка { $move }
    .acted = Ход { $number }, { $name }: { $move }
review-end = Конец партии
review-moments = Ключевые моменты
review-praise =
    { $exact ->
        [true] Отличный ход!
       *[false] Похоже, отличный ход!
    }
review-forced = Единственный ход.
review-best =
    { $exact ->
        [true] Лучший ход.
       *[false] Вероятно, лучший ход.
    }
review-gaveSeeds =
    { $exact ->
        [true] Этот ход теряет зёрна, но исход тот же.
       *[false] Вероятно, этот ход лишь теряет зёрна.
    }
review-gaveWin =
    { $exact ->
        [true] Здесь упущена победа.
       *[false] Вероятно, здесь упущена победа.
    }
review-gaveGame =
    { $exact ->
        [true] Этот ход ведёт к поражению.
       *[false] Вероятно, этот ход ведёт к поражению.
    }
review-loss =
    { $exact ->
        [true] Потеря: { tell-seeds }.
       *[false] Потеря: примерно { tell-seeds }.
    }
review-better =
    { $exact ->
        [true] Лучше было пойти из лунки { $pit }.
       *[false] Похоже, лучше было пойти из лунки { $pit }.
    }
review-better-stop =
    { $exact ->
        [true] Лучше было остановиться.
       *[false] Похоже, лучше было остановиться.
    }
review-better-swap =
    { $exact ->
        [true] Лучше было поменяться сторонами.
       *[false] Похоже, лучше было поменяться сторонами.
    }
review-retry = Переиграть отсюда
review-show = Показать, что будет
review-show-short = Показать
review-record = { $name }: лучших ходов — { $count } из { $total }.
review-all-exact = Все значения точные: они доказаны.
review-some-estimated = Пунктир и знак ≈ обозначают оценки.
review-all = Все ходы

## Доска для анализа

analysis-solitaire = Доска для анализа — для игр вдвоём. В головоломке попроси подсказку.
analysis-value = Позиция
analysis-thinking = Ищу глубже…
analysis-play-best = Лучший ход
analysis-best-pit = Лучший ход.
analysis-best-line = Лучшее продолжение
lines-title = Лучшие варианты
lines-count = Число вариантов
lines-line = Вариант { $number }
lines-depth = Глубина { $depth }
lines-proved = Доказано
lines-stop = Остановить
lines-go-on = Продолжить
lines-stopped = Остановлено
lines-waiting = Ждём своей очереди на сервере…
lines-verdict =
    .win = Выигрыш
    .draw = Ничья
    .loss = Проигрыш
analysis-set-up = Расставить
analysis-seeds = Зёрен в обведённой лунке
analysis-turn = Кто ходит
analysis-claim = Кто присвоил
analysis-tuzdyk = Кто сделал туздык
analysis-closed = Закрыта до конца раунда
analysis-ceded = В этом раунде принадлежит сопернику
analysis-house = Дом ещё стоит
analysis-play-from = Играть отсюда
analysis-play-friend = С другом
analysis-play-computer = Против компьютера
analysis-no-mark = Никто
analysis-total = На доске: { tell-seeds }.
analysis-reset = Как в начале
analysis-undo = Отменить
analysis-as-on-board = Как в анализе
review-whose = Чьё это место — «{ $name }»? Ошибки вернутся к этому ребёнку задачами.
analysis-save-picture = Сохранить картинку
