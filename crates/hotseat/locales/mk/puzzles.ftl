## Train Your Brain

five-pitch = Пет загатки од по сто поени, по кој било редослед.
five-alone = Само една загатка
five-rule-order = Решете ги петте загатки по кој било редослед, секоја по еднаш. Секоја носи до { $full } поени, а времето тече од моментот кога ќе ја отворите.
five-rule-total = Збирот, најмногу { $most } поени, влегува во рекордите дури по сите пет. При ист резултат предност има тој што потрошил помалку секунди.
five-rule-wait = Меѓу загатките играта ве чека { $days } дена. „Нова игра“ во секој момент дели пет нови.
five-keys = Со 1–5 се отвора загатка.
five-done = Сите пет се одиграни!
five-perfect = Совршена игра!
five-dropped = Оваа игра остана недовршена
new-game = Нова игра
new-game-title = Да почне нова игра?
new-game-text = Ќе добиете пет нови загатки, а поените од оваа игра пропаѓаат.
new-game-confirm = Да, одново

## Every puzzle

hand-in = Потврди
confirm = Потврди
erase = Избриши
keep-answer = Зачувај
bring-back = Врати
give-up = Откажи се
give-up-title = Се откажувате?
give-up-text = Нема да добиете поени за оваа загатка, но ќе го видите решението.
give-up-confirm = Покажи решение
no-answer = Овојпат без одговор
puzzle-rule-hand-in = „Зачувај“ го трга одговорот настрана додека барате подобар, а со допир го враќате. Задржете го копчето за бришење за да избришете сѐ. Кога ќе истече времето, она што сте го составиле се предава само, а ако нема ништо, се предава зачуваниот одговор. Има { $grace } секунди да стигне до серверот.

## Longest word

word-pitch = Десет букви. Колку долг збор ќе составите?
word-hint = Допирајте ги буквите или пишувајте
word-yours = Вашиот збор
word-best = Најдолгиот збор
word-also = Исто толку долг
word-letters = Буквите
word-others = Други зборови со таа должина
word-longest = Нема подолг збор!
word-good = Добар збор
word-unknown = Тој збор го нема во речникот
word-rule-build = Имате { $seconds } секунди да составите еден збор од { $letters } букви, секоја најмногу по еднаш. Важат и формите на зборот, но во речникот ги нема сите.
word-rule-score = Збор од речникот носи { $full } поени, минус { $costs } за секоја буква за која е пократок од најдолгиот можен. Секој друг не носи ништо.
word-rule-fair = Секое делење е фер: најдолгиот збор има најмалку { $least } букви и навистина се употребува.
word-rule-cyrillic = Латиничната тастатура тука пишува кирилица, по вообичаениот распоред за јазикот. Ё и ѐ се сметаат за е, а ѝ за и.
word-keys = Пишувајте ги буквите. Backspace брише една, Esc брише сѐ, ↓ го зачувува зборот, ↑ го враќа, а Enter го предава.

## Target number

number-pitch = Шест броеви и четири операции до целта.
number-tv-pitch = Броеви како во ТВ-квизот, каде што се брои и близок резултат.
number-target = Добијте
number-hint = Допирајте броеви и знаци или пишувајте
number-away = разлика
number-yours = Вашиот израз
number-simplest = Наједноставниот начин
number-steps = { $target }, чекор по чекор
number-exact = Право во целта!
number-near = Блиску!
number-missed = Не ја погодивте целта
number-rule-build = Имате { $seconds } секунди да добиете трицифрен број од { $tiles } дадени, со + − × ÷ и загради. Секој број се користи најмногу еднаш. Дропки и негативни меѓурезултати се дозволени.
number-rule-standard = Добивате { $digits } едноцифрени броеви, еден двоцифрен и еден трицифрен. Точниот број носи { $full } поени, а сѐ друго ништо.
number-rule-tv = Добивате { $digits } цифри, еден од броевите { $middles } и { $last_middle } и еден од { $larges } и { $last_large }. Точниот број носи { $full } поени, разлика до { $near } носи { $near_score }, а до { $far } носи { $far_score }.
number-rule-fair = Секое делење може да се реши со цели позитивни броеви. Грешка во записот или делење со нула чини само време.
number-keys = Пишувајте броеви, + - * / и загради. Backspace брише, Esc брише сѐ, ↓ го зачувува одговорот, ↑ го враќа, а Enter го предава.

## Code breaker

code-pitch = Откријте четири скриени симболи во шест обиди.
symbol-1 = пик
symbol-2 = треф
symbol-3 = срце
symbol-4 = каро
symbol-5 = ѕвезда
symbol-6 = смешко
code-empty = празно
code-pegs = На вистинското место: { $black }. На друго место: { $white }.
code-broken = Шифрата е откриена!
code-unbroken = Шифрата остана тајна
code-secret = Шифрата
code-review = Обид по обид
code-left = Можни шифри: претходно { NUMBER($before) }, потоа { NUMBER($after) }.
code-found = { $count ->
    [1] Единствената преостаната шифра. Чиста логика!
   *[other] Погодена со шанса 1 од { NUMBER($count) }.
}
code-was-best = Немаше подобар обид.
code-only = Одговараше само една шифра:
code-better = Најдобар обид беше
code-worst = Тој остава најмногу { NUMBER($best) }, а вашиот можеше да остави { NUMBER($yours) }.
code-rule-guess = Скриен е ред од { $places } симболи, избрани од { $symbols }, кои може да се повторуваат. Имате { $tries } обиди и { $seconds } секунди да го откриете.
code-rule-pegs = За секој точен симбол на вистинското место добивате црна точка, а за точен симбол на друго место бела. Точките не кажуваат за кој симбол се.
code-rule-confirm = Допрете поставен симбол за да го вратите. Може да се потврди само полн ред, и тоа е конечно.
code-rule-score = До { $tries } обиди добивате { $full } поени, со следниот { $next }, а со последниот { $last }.
code-keys = Со 1–{ $symbols } се поставува симбол. Backspace враќа еден, а Enter потврдува.

## Sliding tiles

tiles-pitch = Наредете ги броевите по ред.
tiles-board = Табла
tiles-gap = празно
tiles-place = ред { $row }, колона { $column }
tiles-moves = Потези:
tiles-goal = Цел
tiles-solved = Сѐ е на свое место!
tiles-unsolved = Овојпат не се нареди
tiles-yours = Вашите потези
tiles-fewest = Најкраткиот пат
tiles-short = Краток пат
tiles-count = { NUMBER($count) } { $count ->
    [one] потег
   *[other] потези
}
code-tries = { $count } { $count ->
    [one] обид
   *[other] обиди
}
tiles-replay = Погледнете повторно
tiles-order = Плочки што се поместуваат:
tiles-rule-order = Еден од броевите од 1 до { $last } е изваден. Имате { $seconds } секунди да ги наредите другите, ред по ред, со празнина на местото на извадениот.
tiles-rule-slide = Допрете плочка до празното место или повлечете со прст.
tiles-rule-score = Наредена табла носи { $full } поени, а ненаредена ништо. Во рекордите предност има побрзиот.
tiles-rule-fair = Секоја табла може да се нареди, а за тоа требаат најмалку { $least } потези.
tiles-rule-solvable = Секоја табла може да се нареди.
tiles-keys = Стрелките поместуваат плочка на празното место.

## Yes or no

yes-no-pitch = Десет тврдења. Кои од нив се вистинити?
yes-no-right = Погодивте!
yes-no-wrong = Згрешивте.
yes-no-true = Така е.
yes-no-false = Не е така.
yes = Да
no = Не
yes-no-perfect = Ниту една грешка!
yes-no-done = { $right } од { $asked } точни
yes-no-rule-judge = Имате { $seconds } секунди за { $count } тврдења од различни области. За секое кажете дали е вистинито.
yes-no-rule-score = Секој точен одговор носи { $points } поени.
yes-no-keys = Y, 1 или ← за „да“. N, 2 или → за „не“.

## Errors. After "error-" comes the code that the API gives.

error-not_on_rack = За тој збор ви недостигаат букви.
error-expression_empty = Прво составете израз.
error-expression_too_long = Изразот може да има најмногу { $longest_expression } знаци.
error-expression_too_deep = Истовремено може да бидат отворени најмногу { $deepest } загради.
error-expression_malformed = Броевите и знаците треба да се редат наизменично, со број на почетокот и на крајот.
error-unbalanced_brackets = Секоја заграда треба да има пар.
error-not_a_tile = Може да се користат само дадените броеви.
error-tile_reused = Секој број може да се употреби само еднаш.
error-overflow = Еден од чекорите дава преголем број.
error-division_by_zero = Тука има делење со нула.
error-not_a_code = Шифрата има { $code_places } симболи, секој од 1 до { $code_symbols }.
error-impossible_slide = Може да се помести само плочка до празното место.
error-too_many_slides = Во една игра се дозволени { NUMBER($most_slides) } потези.
error-puzzle_under_way = Прво завршете ја оваа загатка.
error-puzzle_played = Таа загатка е веќе одиграна.
error-no_puzzle_open = Прво отворете загатка.
