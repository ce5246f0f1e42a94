## Rooms

together-title = Играјте заедно
together-text = Еден голем екран и телефон за секого.
room-code = Код на соба
join = Влези
join-name = Вашето име
join-generated = Ќе добиете име.
names-first = Храбар Умен Брз Весел Силен Тивок Среќен Сончев Смел Вешт Нежен Мудар Златен Горд Мирен Снежен Шумски Верен Бистар Вреден
names-second = Був Дабар Тигар Сокол Јазовец Делфин Рис Волк Пингвин Лав Елен Гавран Зајак Еж Кит Орел Слон Лебед Штрк Паун
team = Тим
team-any = Кој било
team-1 = Лавови
team-2 = Бувови
team-3 = Делфини
team-4 = Лисици
team-5 = Мечки
team-6 = Орли
teams = Тимови
teams-by-mean = Тимови, по просек
teams-none = Без тимови
lobby-in = Во игра сте!
lobby-in-text = Гледајте на големиот екран. Наскоро почнуваме.
lobby-late = Во игра сте од следното прашање
players-count = { NUMBER($count) } { $count ->
    [one] играч
   *[other] играчи
}
round-number = Рунда { $number } од { $count }
round-mixed = Општо знаење
round-questions = Прашања
round-questions-pitch = Прочитајте го прашањето и изберете одговор на телефонот.
round-speed = Поени за точен одговор: { $points } и уште до { $more } за брзина.
round-flat = Поени за точен одговор: { $points }.
round-puzzle = Поени за загатката: до { $points }.
round-turns = Две страни играат наизменично на иста табла.
has-turn = На ред
round-next = Следува:
opening-question = Најбрзиот точен одговор седнува на столот
chart = Колку играчи го избраа секој одговор
voided = Поништено
paused = Пауза
answered = Одговори: { NUMBER($done) } од { NUMBER($count) }
answer-in = Одговорот е примен
verdict-vote-right = Гласавте точно, но поени носи само првиот одговор.
answers-closed = Одговорите се затворени
own-standing = { points } · { NUMBER($rank) }. место
own-tally = Точни одговори: { $right } од { $count }
standings = Табела
rose-by = Искачени места:
podium = Победници
podium-best = { $count ->
    [1] Најдобар играч:
   *[other] Најдобри играчи:
}
puzzle-on-phones = Загатката е на вашиот телефон.
handed-in = Одговорот е примен
handed-in-text = Другите сѐ уште размислуваат.
points-added = +{ points }
removed = Водителот ве отстрани од оваа соба.
removed-return = Влези повторно
seat-moved = Вашето место е префрлено на друг телефон.
door-over = Оваа игра заврши.
door-another = Внеси друг код
claim-offer = Веќе играв
claim-own-name = Тоа сум јас: врати ми го местото
claim-text = Веќе игравте? Внесете го името што го имавте, и водителот ќе може да ви ги врати местото и поените.
claim-ask = Побарај го местото
claim-waiting = Барањето е испратено. Покажете му го на водителот овој број:
claim-refused = Водителот не ви го даде тоа место.
claim-asks = Телефонот со број { $number } го бара местото на { $name }.
claim-grant = Дај го
claim-refuse = Одбиј
duel-invite = Испратете им го овој линк на противниците. Може да играат до { $most }. Кодот на собата е
rematch = Реванш
rematch-join = Прифати реванш
duel-away = Без врска
duel-solution = Решение
chair-won = { $name } седнува на жешкиот стол!
chair-unwon = Никој не одговори точно. Ако водителот не избере, седнува најбрзиот.
chair-contestant = Натпреварувач
chair-ringing = Се јавуваме: { $name }…
chair-unanswered = { $name } не се јави. Замислен пријател вели
chair-rung-up = Вие сте пријателот! Кој е одговорот?
chair-voting = Публиката гласа
chair-vote-now = Помош од публиката: гласајте!
chair-stand-in = Гласаа премалку присутни, па ова е замислена публика.
chair-final = Тоа е конечниот одговор.
chair-final-question = { $letter }, конечен одговор
chair-final-unchosen = Конечен одговор
chair-whom = Кому да му се јавиме?
chair-walk = Земи ја наградата
chair-walk-with = Ја земате наградата „{ $prize }“?
chair-walk-text = Со тоа завршува вашата игра на жешкиот стол.
chair-walks = Натпреварувачот се повлекува
chair-safe = Загарантирано: { $prize }
chair-missed = Овојпат не успеа
chair-top = Сѐ до врвот!
chair-walked = Вистинскиот момент да се застане
chair-nothing = Аплауз

## Errors. After "error-" comes the code that the API gives.

error-too_late = Одговорот стигна предоцна.
error-missed_question = Вашиот одговор на претходното прашање не стигна навреме.
error-too_early = Уште е рано за одговор.
error-no_seat = Не играте во оваа соба. Прво влезете во неа.
error-name_taken = Некој тука веќе го има тоа име. Додајте презиме или иницијал.
error-name_removed = Водителот го отстрани тоа име од собата. Изберете друго.
error-no_such_name = Во оваа соба нема играч со тоа име.
error-room_locked = Оваа соба не прима нови играчи.
error-room_full = Оваа соба е полна.
error-too_many_changes = Ова е менувано премногу пати и сега останува како што е.
error-no_such_room = Оваа соба веќе не постои.
error-wrong_code = Нема соба со тој код. Проверете на големиот екран.
