## Today's five

daily-five-title = Денешните пет
daily-five-of = Петте од { $day }
daily-five-teaser = Пет загатки, исти за сите. Секој ден нови.
daily-five-pitch = Пет загатки, исти за сите, и по еден обид. Како ќе ви оди?
today-rule = На табелата влегува само првата игра на овој уред. Игра почната пред полноќ се смета за тој ден.
today-late = Минат ден се игра за забава: не влегува во табелата, ниту во низата.
daily-five-another = Овие пет веќе се играни на овој уред, па играта не влезе во табелата.
daily-five-tomorrow = Нови пет доаѓаат на полноќ.
today-scored = Денес освоивте { points }.
today-place = Место { NUMBER($rank) } на дневната табела
today-board = Дневна табела
today-nobody = Тој ден никој не играше.
today-past = Други денови
today-begun = Почната
streak = { NUMBER($count) } { $count ->
    [one] ден по ред
   *[other] дена по ред
}
share-result = Вашиот резултат, без решенијата
copy-result = Копирај го резултатот

## Challenges

challenge-name = Предизвик
challenge-make = Предизвикај пријател
challenge-title = { $name } ве предизвикува: { $game }
challenge-dare = Резултат што треба да го надминете: { $result }. Ја добивате истата игра и еден обид.
challenge-accept = Прифати го предизвикот
challenge-language = Јазик на играта:
daily-five-challenge = Ова се денешните пет, и вашата игра се смета за денес.
challenge-answered = Има нов резултат: { $name }.
challenge-answers = Нови резултати: { NUMBER($count) }.
challenge-send = Кој ќе го отвори линкот, ќе ја игра истата игра. Резултатите ќе се појават на оваа страница.
challenge-friends = Кој играше
challenge-nobody = Сѐ уште никој друг. Испратете го линкот!
challenge-unranked = Предизвикот не влегува во рекордите.
challenge-won = Победивте!
challenge-drawn = Нерешено
challenge-lost = Победува { $name }
challenge-result = Резултат
challenge-question = Прашање { $number }
challenge-attempt = Одговор

## Practice

practice-pitch = Прашањата што сте ги згрешиле, без часовник, додека не ги научите.
practice-rule = Еден круг има до { $most } прашања. По секој точен одговор прашањето се враќа сѐ подоцна: по { $first }, { $second }, па { $third } дена. По { $times } точни одговори по ред е научено, а грешка го враќа на почеток.
practice-keys = Одговорот се избира со неговата буква (A, B…) или со неговиот број (1, 2…), а со N се оди понатаму.
practice-start = Вежбај
practice-pack = Вежбај
practice-rest = Помини ги прашањата
practice-rest-text = Поминете го пакетот по неколку прашања, без часовник. Згрешените ќе се вратат.
practice-missed = Вежбај { NUMBER($count) } { $count ->
    [one] прашање
   *[other] прашања
}
practice-teaser = { NUMBER($count) } { $count ->
    [one] згрешено прашање ве чека.
   *[other] згрешени прашања ве чекаат.
}
practice-due = За денес
practice-waiting = За подоцна
practice-learnt = Научени
practice-next = Толку за денес. Следните се враќаат на { $day }.
practice-empty = Нема што да се вежба. Одиграјте квиз, и секое згрешено прашање ќе ве чека тука.
practice-returns = Точно! Ќе се врати { $days ->
    [1] утре
   *[other] за { $days } дена
}.
practice-known = Точно! Ова прашање е научено.
practice-done = Кругот заврши
practice-right = точни

## Progress and history

progress-title = Напредок
progress-empty = Завршете една игра и тука ќе се појават вашите резултати, најдобрите игри и најсилните области.
progress-days = Денови со игра
progress-played = Одиграни игри
progress-longest = Најдолга низа
progress-learnt = Научени прашања
progress-recent = Последни игри
progress-best = Рекорд: { $result }
progress-games = { NUMBER($count) } { $count ->
    [one] игра
   *[other] игри
}
progress-subjects = Точни одговори по области
progress-levels = По нивоа
chart-trend = { $game }, последни игри: { $count }. Најслаб резултат { NUMBER($lowest) }, најдобар { NUMBER($highest) }, последен { NUMBER($latest) }.
chart-calendar = Последните { $weeks } недели. Денови со игра: { $days }. Денови со дневните пет: { $dailies }.
chart-calendar-key = Со точка се означени деновите кога сте ги одиграле дневните пет.
history-title = Вашите игри
history-all = Сите ваши игри
history-newest = Најнови
history-older = Постари
history-dropped = Недовршена
history-right = Точни: { $count }
review-title = Преглед на играта
unfinished-game = Незавршена игра, почната на { $day } во { $time }

## Records

records-title = Рекорди
records-of = Рекорди: { $game }
records-empty = Сѐ уште нема никој. Првото место ве чека.
choose-game = Игра
choose-variant = Варијанта
choose-period = Период
choose-order = Редослед
period-today = Денес
period-week = Оваа недела
period-all = Досега
column-place = Место
column-player = Играч
column-winnings = Добивка
column-points = Поени
column-time = Време

## Errors. After "error-" comes the code that the API gives.

error-no_such_day = Петте од тој ден не може да се играат: денот или уште не дошол, или бил пред повеќе од година.
error-no_daily_deal = Дневна задача имаат само петте загатки, со вградените прашања.
error-no_challenge = За предизвик треба завршена игра. Од пакет може да предизвикува само неговиот автор.
error-nothing_to_practise = Денес нема што да се вежба.
