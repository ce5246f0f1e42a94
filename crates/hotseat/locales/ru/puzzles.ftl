## Train Your Brain

five-pitch = Пять головоломок по сто очков, в любом порядке.
five-alone = Одна головоломка
five-rule-order = Пройдите пять головоломок в любом порядке, каждую один раз. Каждая приносит до { $full } очков, а часы идут с момента, когда вы её открыли.
five-rule-total = Сумма, до { $most } очков, попадает в рекорды только после всех пяти. При равенстве выше тот, кто потратил меньше секунд.
five-rule-wait = Между головоломками игра ждёт вас { $days } дней. «Новая игра» в любой момент раздаёт пять новых.
five-keys = 1–5 — открыть головоломку.
five-done = Все пять пройдены!
five-perfect = Безупречная игра!
five-dropped = Эта игра осталась недоигранной
new-game = Новая игра
new-game-title = Начать новую игру?
new-game-text = Вы получите пять новых головоломок, а очки этой игры пропадут.
new-game-confirm = Да, заново

## Every puzzle

hand-in = Готово
confirm = Подтвердить
erase = Стереть
keep-answer = Запомнить
bring-back = Вернуть
give-up = Сдаться
give-up-title = Сдаться?
give-up-text = Вы не получите очков за эту головоломку, но увидите решение.
give-up-confirm = Показать решение
no-answer = На этот раз без ответа
puzzle-rule-hand-in = «Запомнить» откладывает ответ, пока вы ищете лучший; нажмите на него, чтобы вернуть. Чтобы стереть всё, удерживайте кнопку стирания. Когда время выходит, набранное сдаётся само, а если ничего не набрано, сдаётся отложенный ответ. На дорогу до сервера даётся { $grace } секунды.

## Longest word

word-pitch = Десять букв. Какое слово выйдет длиннее?
word-hint = Нажимайте на буквы или печатайте
word-yours = Ваше слово
word-best = Самое длинное слово
word-also = Такой же длины
word-letters = Буквы
word-others = Другие слова той же длины
word-longest = Длиннее не бывает!
word-good = Хорошее слово
word-unknown = Такого слова нет в словаре
word-rule-build = За { $seconds } секунд составьте одно слово из { $letters } букв; каждую можно взять один раз. Подходит любая форма слова, кроме имён и названий.
word-rule-score = Слово из словаря приносит { $full } очков минус { $costs } за каждую букву, на которую оно короче самого длинного. Любое другое — ноль.
word-rule-fair = Каждая раздача честная: в самом длинном слове не меньше { $least } букв, и оно общеупотребительное.
word-rule-cyrillic = Латинская клавиатура печатает здесь кириллицей, по обычной раскладке языка. Ё и ѐ считаются за е, а ѝ — за и.
word-keys = Печатайте буквы. Backspace стирает последнюю, Esc стирает всё, ↓ запоминает слово, ↑ возвращает его, Enter сдаёт.

## Target number

number-pitch = Шесть чисел и четыре действия, чтобы попасть в цель.
number-tv-pitch = Числа как в телеигре, и близкий ответ тоже приносит очки.
number-target = Получите
number-hint = Нажимайте на числа и знаки или печатайте
number-away = разница
number-yours = Ваше выражение
number-simplest = Самый простой путь
number-steps = { $target } по шагам
number-exact = Точно в цель!
number-near = Почти!
number-missed = Мимо цели
number-rule-build = За { $seconds } секунд получите трёхзначное число из { $tiles } данных с помощью + − × ÷ и скобок. Каждое число можно взять один раз. Дроби и отрицательные числа по пути разрешены.
number-rule-standard = Вам даются { $digits } { $digits ->
    [one] однозначное число
    [few] однозначных числа
   *[other] однозначных чисел
}, одно двузначное и одно трёхзначное. Точное попадание приносит { $full } очков, всё остальное — ноль.
number-rule-tv = Вам даются { $digits } { $digits ->
    [one] цифра
    [few] цифры
   *[other] цифр
}, одно из чисел { $middles } и { $last_middle } и одно из { $larges } и { $last_large }. Точное попадание приносит { $full } очков, промах не больше чем на { $near } — { $near_score }, не больше чем на { $far } — { $far_score }.
number-rule-fair = Каждая раздача решается в целых положительных числах. Ошибка в записи или деление на ноль отнимают только время.
number-keys = Печатайте числа, + - * / и скобки. Backspace стирает, Esc стирает всё, ↓ запоминает ответ, ↑ возвращает его, Enter сдаёт.

## Code breaker

code-pitch = Отгадайте четыре символа за шесть попыток.
symbol-1 = пики
symbol-2 = трефы
symbol-3 = червы
symbol-4 = бубны
symbol-5 = звезда
symbol-6 = смайлик
code-empty = пусто
code-pegs = На своём месте: { $black }. Не на своём: { $white }.
code-broken = Код взломан!
code-unbroken = Код устоял
code-secret = Загаданный код
code-review = Разбор попыток
code-left = Возможных кодов: было { NUMBER($before) }, осталось { NUMBER($after) }.
code-found = { $count ->
    [1] Единственный оставшийся код. Чистая логика!
   *[other] Угадано с шансом 1 из { NUMBER($count) }.
}
code-was-best = Лучше хода не было.
code-only = Под ответы подходил только один код:
code-better = Лучший ход:
code-worst = Он оставляет не больше { NUMBER($best) }, а ваш мог оставить { NUMBER($yours) }.
code-rule-guess = Загадан ряд из { $places } символов; всего их { $symbols }, и они могут повторяться. У вас { $tries } попыток и { $seconds } секунд.
code-rule-pegs = За каждый верный символ на своём месте вы получаете чёрную фишку, за верный не на своём — белую. За какой именно, фишки не говорят.
code-rule-confirm = Нажмите на поставленный символ, чтобы убрать его. Подтвердить можно только полный ряд, и это окончательно.
code-rule-score = Уложитесь в { $tries } попытки — получите { $full } очков, со следующей — { $next }, с последней — { $last }.
code-keys = 1–{ $symbols } — поставить символ. Backspace убирает последний, Enter подтверждает.

## Sliding tiles

tiles-pitch = Верните числа на свои места.
tiles-board = Поле
tiles-gap = пусто
tiles-place = ряд { $row }, столбец { $column }
tiles-moves = Ходов:
tiles-goal = Цель
tiles-solved = Всё по местам!
tiles-unsolved = На этот раз не сложилось
tiles-yours = Ваши ходы
tiles-fewest = Кратчайший путь
tiles-short = Короткий путь
tiles-count = { NUMBER($count) } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
}
code-tries = { $count } { $count ->
    [one] попытка
    [few] попытки
   *[many] попыток
}
tiles-replay = Посмотрите повтор
tiles-order = Какие плитки двигать:
tiles-rule-order = Одно из чисел от 1 до { $last } убрано. За { $seconds } секунд расставьте остальные по порядку, строка за строкой, оставив пустым место убранного.
tiles-rule-slide = Нажмите на плитку рядом с пустым местом или смахните её пальцем.
tiles-rule-score = Собранное поле приносит { $full } очков, несобранное — ноль. В рекордах выше тот, кто быстрее.
tiles-rule-fair = Любое поле можно собрать, и нужно для этого не меньше { $least } ходов.
tiles-rule-solvable = Любое поле можно собрать.
tiles-keys = Стрелки двигают плитку на пустое место.

## Yes or no

yes-no-pitch = Десять утверждений. Какие из них верны?
yes-no-right = Вы правы!
yes-no-wrong = Вы ошиблись.
yes-no-true = Это правда.
yes-no-false = Это неправда.
yes = Да
no = Нет
yes-no-perfect = Ни одной ошибки!
yes-no-done = { $right } из { $asked } верно
yes-no-rule-judge = У вас { $seconds } секунд на { $count } утверждений на разные темы. О каждом скажите, верно ли оно.
yes-no-rule-score = Каждый верный ответ приносит { $points } очков.
yes-no-keys = Y, 1 или ← — «да». N, 2 или → — «нет».

## Errors. After "error-" comes the code that the API gives.

error-not_on_rack = Для этого слова у вас не хватает букв.
error-expression_empty = Сначала составьте выражение.
error-expression_too_long = В выражении может быть не больше { $longest_expression } знаков.
error-expression_too_deep = Одновременно можно открыть не больше { $deepest } скобок.
error-expression_malformed = Числа и знаки должны чередоваться, а по краям должны стоять числа.
error-unbalanced_brackets = У каждой скобки должна быть пара.
error-not_a_tile = Можно брать только данные числа.
error-tile_reused = Каждое число можно взять только один раз.
error-overflow = Одно из действий даёт слишком большое число.
error-division_by_zero = Здесь деление на ноль.
error-not_a_code = Код — это { $code_places } { $code_places ->
    [one] символ
    [few] символа
   *[other] символов
}, каждый от 1 до { $code_symbols }.
error-impossible_slide = Двигать можно только плитку рядом с пустым местом.
error-too_many_slides = В одной игре можно сделать { NUMBER($most_slides) } ходов.
error-puzzle_under_way = Сначала закончите эту головоломку.
error-puzzle_played = Эта головоломка уже сыграна.
error-no_puzzle_open = Сначала откройте головоломку.
