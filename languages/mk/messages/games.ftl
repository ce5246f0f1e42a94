## Questions

seconds-left = Преостанати секунди
question-number = Прашање { $number } од { $count }
mark-right = Точен одговор
mark-yours = Вашиот одговор
mark-wrong = Неточно
mark-none = Без одговор
verdict-right = Точно!
verdict-wrong = За жал, неточно.
time-is-up = Времето истече
hold = Задржи
next-question = Понатаму
see-result = Кон резултатот
report = Пријави го прашањето
report-title = Што не е во ред?
report-thanks = Благодариме, прашањето е пријавено.
complaint-wrong_answer = Одговорот е погрешен
complaint-unclear = Нејасно е
complaint-spelling = Јазична грешка
complaint-unfit = Не му е местото тука

## Millionaire

millionaire-pitch = Три џокери, { $seconds } секунди по прашање и нема враќање назад.
pure-pitch = Без часовник и без џокери. Само вие и прашањата.
ladder = Скала на награди
safe-rung = (загарантирана сума)
verdict-safe = Точно! { NUMBER($sum) } ви се загарантирани
take = { $sum ->
    [0] Откажи се
   *[other] Земи { NUMBER($sum) }
}
walk-title = { $sum ->
    [0] Ќе си заминете без добивка?
   *[other] Ќе си заминете со { NUMBER($sum) }?
}
walk-text = Со тоа играта завршува. Ако продолжите и згрешите, { $sum ->
    [0] останувате без добивка
   *[other] ви остануваат { NUMBER($sum) }
}.
play-on = Играм понатаму
walk-confirm = Да, завршувам
lifeline-fifty = 50:50
lifeline-friend = Повикај пријател
lifeline-audience = Прашај ја публиката
friend-says = Пријателот вели
friend-0 = Јас би одбрал { $letter }: „{ $option }“.
friend-1 = Чекај да размислам… { $letter }, „{ $option }“. Тоа е мојот одговор.
friend-2 = Некаде сум читал за ова. Би рекол { $letter }: „{ $option }“.
friend-3 = Не ме фаќај за збор, но јас сум за { $letter }: „{ $option }“.
friend-4 = Нешто ми вели дека е { $letter }: „{ $option }“.
friend-5 = На твое место би одговорил { $letter }: „{ $option }“.
audience-says = Гласовите на публиката
millionaire-won = Честитки! Стигнавте до врвот!
millionaire-missed = Повеќе среќа следниот пат
millionaire-walked = Решивте да застанете
millionaire-winnings = вашата добивка
millionaire-rule-questions = Одговорете на { $count } прашања и освојте { NUMBER($top) }. Секое има { $options } понудени одговори, а по секои { $step } прашања станува потешко.
millionaire-rule-safe = Со погрешен одговор играта завршува и ви останува последната загарантирана сума што сте ја достигнале: { NUMBER($first) } или { NUMBER($second) }. Пред првата си заминувате без ништо.
millionaire-rule-walk = Во секое време може да си заминете со освоеното. Додека часовникот стои, играта ве чека { $days } дена, а потоа се смета дека сте си заминале со освоеното.
millionaire-rule-clock = Имате { $seconds } секунди по прашање, а истеченото време се смета за грешка. Точниот одговор носи { $base } поени плус преостанатите секунди: одговор по { $after } секунди носи { $adds }. Поените не се губат.
millionaire-rule-fifty = Секој џокер се користи еднаш, во која било комбинација. „50:50“ отстранува два погрешни одговори.
millionaire-rule-friend = Пријателот е во право во { $easy }% од случаите кај лесните прашања, во { $medium }% кај средните и во { $hard }% кај тешките, а по „50:50“ почесто.
millionaire-rule-audience = Кај лесните прашања публиката му дава најмалку { $sure }% на точниот одговор, а кај средните секогаш го става прв. Кај тешките гласањето е тесно и публиката греши во еден од { $one_in } случаи.
millionaire-rule-records = Рекордите се редат по добивка, па по поени. Може да се подредат и само по поени.
pure-rule = Нема ни часовник ни џокери. Резултатот е вашата добивка, а при ист резултат предност има тој што размислувал помалку секунди.
millionaire-keys = A–{ $letter } или 1–{ $options } за одговор. F за „50:50“, P за пријател, V за публика. H го задржува објаснувањето, N оди понатаму, а со W си заминувате.
pure-keys = A–{ $letter } или 1–{ $options } за одговор. H го задржува објаснувањето, N оди понатаму, а со W си заминувате.

## Sixty seconds

sixty-pitch = Колку прашања ќе одговорите за една минута?
sixty-worth = Ова прашање носи { points }
sixty-all-answered = Ги поминавте сите прашања!
sixty-rule-clock = Имате { $seconds } секунди за најмногу { $most } прашања.
sixty-rule-points = Лесните, средните и тешките прашања доаѓаат по случаен избор. Точниот одговор носи { $easy }, { $medium } или { $hard } поени.
sixty-rule-miss = Погрешниот одговор не носи ништо и чини време: точниот останува на екранот додека не поминат { $costs } секунди од појавата на прашањето, а најмалку { $least } секунди. Не се исплати да се погаѓа наслепо.
sixty-keys = Одговорот се избира со неговата буква (A, B…) или со неговиот број (1, 2…).

## The final screen

game-over = Играта заврши
right-of = Точни одговори: { $right } од { $asked }
personal-best = Вашиот најдобар резултат!
your-place = Вашето место
your-place-by-best = Вашето место според најдобрата игра
place = бр. { NUMBER($rank) }
play-again = Играј повторно
last-question = Последното прашање
your-answers = Вашите одговори

## Rules

rules-title = Правила
rules-everywhere = Во секоја игра
rules-keys = Тастатура
rule-resume = Времето и резултатот ги чува серверот. Ако ја освежите страницата или отворите друго јазиче, играта и часовникот остануваат исти.
rule-boards = Вашиот најдобар резултат влегува во дневните, неделните и вкупните рекорди. Секој јазик има свои табели, со првите { $rows } места и вашето.
keys-mute = M го исклучува звукот, освен додека пишувате збор.

## Errors. After "error-" comes the code that the API gives.

error-no_such_play = Оваа игра не постои или му припаѓа на друг играч.
error-unknown_game = Нема таква игра.
error-unknown_subject = Во оваа игра нема таква област.
error-no_such_question = Во оваа игра немало прашање со тој број.
error-too_few_questions = Нема доволно прашања за оваа игра.
error-stale = Играта во меѓувреме продолжи.
error-unknown_move = Во оваа игра нема таков потег.
error-game_over = Оваа игра заврши.
error-no_such_option = Нема таков понуден одговор.
error-option_removed = Тој одговор го отстрани џокерот „50:50“.
error-no_open_question = Сега нема прашање што чека одговор.
error-answer_first = Прво одговорете на ова прашање.
error-lifeline_used = Тој џокер е веќе искористен.
error-no_lifelines = Во оваа игра нема џокери.
