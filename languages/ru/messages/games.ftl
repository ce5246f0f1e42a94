## Questions

seconds-left = Осталось секунд
question-number = Вопрос { $number } из { $count }
mark-right = Верный ответ
mark-yours = Ваш ответ
mark-wrong = Неверно
mark-none = Без ответа
verdict-right = Верно!
verdict-wrong = Увы, неверно.
time-is-up = Время вышло
hold = Дочитать
next-question = Дальше
see-result = К итогам
report = Пожаловаться на вопрос
report-title = Что с ним не так?
report-thanks = Спасибо, жалоба отправлена.
complaint-wrong_answer = Неверный ответ
complaint-unclear = Непонятный вопрос
complaint-spelling = Ошибка в тексте
complaint-unfit = Ему здесь не место

## Millionaire

millionaire-pitch = Три подсказки, { $seconds } секунд на вопрос — и пути назад нет.
pure-pitch = Без часов и подсказок. Только вы и вопросы.
ladder = Лестница выигрышей
safe-rung = (несгораемая сумма)
verdict-safe = Верно! { NUMBER($sum) } уже не сгорят
take = { $sum ->
    [0] Уйти
   *[other] Забрать { NUMBER($sum) }
}
walk-title = { $sum ->
    [0] Уйти без выигрыша?
   *[other] Забрать { NUMBER($sum) }?
}
walk-text = На этом игра закончится. Если продолжите и ошибётесь, { $sum ->
    [0] останетесь без выигрыша
   *[other] у вас останется { NUMBER($sum) }
}.
play-on = Играть дальше
walk-confirm = Да, закончить
lifeline-fifty = 50:50
lifeline-friend = Звонок другу
lifeline-audience = Помощь зала
friend-says = Друг на проводе
friend-0 = Я бы выбрал { $letter }: «{ $option }».
friend-1 = Дай подумать… { $letter }, «{ $option }». Вот мой ответ.
friend-2 = Где-то я об этом читал. По-моему, { $letter }: «{ $option }».
friend-3 = Только чур не обижаться: я за { $letter }, «{ $option }».
friend-4 = Что-то мне подсказывает, что это { $letter }: «{ $option }».
friend-5 = На твоём месте я бы ответил { $letter }: «{ $option }».
audience-says = Голоса зала
millionaire-won = Поздравляем! Вы на вершине!
millionaire-missed = В другой раз повезёт
millionaire-walked = Вы решили остановиться
millionaire-winnings = ваш выигрыш
millionaire-rule-questions = Ответьте на { $count } вопросов и выиграйте { NUMBER($top) }. У каждого { $options } { $options ->
    [one] вариант
    [few] варианта
   *[other] вариантов
} ответа, и через каждые { $step } вопросов становится труднее.
millionaire-rule-safe = Неверный ответ заканчивает игру, и у вас остаётся последняя достигнутая несгораемая сумма: { NUMBER($first) } или { NUMBER($second) }. До первой из них вы уходите ни с чем.
millionaire-rule-walk = Забрать выигрыш можно в любой момент. Пока часы стоят, игра ждёт вас { $days } дней, а потом выигрыш засчитывается, как если бы вы его забрали.
millionaire-rule-clock = На вопрос даётся { $seconds } секунд; не успеть — то же, что ошибиться. Верный ответ приносит { $base } очков плюс оставшиеся секунды: ответ через { $after } секунд даёт { $adds }. Очки не сгорают.
millionaire-rule-fifty = Каждую подсказку можно взять один раз, в любом сочетании. «50:50» убирает два неверных варианта.
millionaire-rule-friend = Друг прав в { $easy }% случаев на лёгких вопросах, в { $medium }% на средних и в { $hard }% на трудных, а после «50:50» — чаще.
millionaire-rule-audience = На лёгких вопросах зал отдаёт верному ответу не меньше { $sure }% голосов, на средних всегда ставит его первым. На трудных голоса делятся почти поровну, и один раз из { $one_in } зал ошибается.
millionaire-rule-records = В рекордах сначала сравнивается выигрыш, затем очки. Есть и таблица только по очкам.
pure-rule = Нет ни часов, ни подсказок. Ваш результат — это выигрыш, а при равенстве выше тот, кто думал меньше секунд.
millionaire-keys = A–{ $letter } или 1–{ $options } — ответ. F — «50:50», P — звонок другу, V — помощь зала. H — дочитать пояснение, N — дальше, W — забрать выигрыш.
pure-keys = A–{ $letter } или 1–{ $options } — ответ. H — дочитать пояснение, N — дальше, W — забрать выигрыш.

## Sixty seconds

sixty-pitch = Сколько ответов вы успеете дать за минуту?
sixty-worth = За этот вопрос — { points }
sixty-all-answered = Вопросы закончились!
sixty-rule-clock = У вас { $seconds } секунд и до { $most } вопросов.
sixty-rule-points = Лёгкие, средние и трудные вопросы выпадают случайно. Верный ответ приносит { $easy }, { $medium } или { $hard } очков.
sixty-rule-miss = Ошибка не приносит очков и отнимает время: верный ответ остаётся на экране, пока с появления вопроса не пройдёт { $costs } секунд, и не меньше { $least } секунд. Нажимать наугад невыгодно.
sixty-keys = Буква (A, B…) или номер (1, 2…) варианта — ответ.

## The final screen

game-over = Игра окончена
right-of = Верных ответов: { $right } из { $asked }
personal-best = Ваш лучший результат!
your-place = Ваше место
your-place-by-best = Ваше место по лучшей игре
place = { NUMBER($rank) }-е
play-again = Сыграть ещё
last-question = Последний вопрос
your-answers = Ваши ответы

## Rules

rules-title = Правила
rules-everywhere = В любой игре
rules-keys = Клавиатура
rule-resume = Время и счёт хранит сервер. Обновите страницу или откройте другую вкладку — игра и часы останутся теми же.
rule-boards = Ваш лучший результат попадает в рекорды дня, недели и всех времён. У каждого языка свои таблицы: в них видны первые { $rows } мест и вы.
keys-mute = M выключает звук, если вы не набираете слово.

## Errors. After "error-" comes the code that the API gives.

error-no_such_play = Такой игры нет, или она принадлежит другому игроку.
error-unknown_game = Такой игры нет.
error-unknown_subject = В этой игре нет такой темы.
error-no_such_question = В этой игре не было вопроса с таким номером.
error-too_few_questions = Для этой игры не хватает вопросов.
error-stale = Игра уже ушла вперёд.
error-unknown_move = В этой игре нет такого хода.
error-game_over = Эта игра окончена.
error-no_such_option = Такого варианта нет.
error-option_removed = Этот вариант убрала подсказка «50:50».
error-no_open_question = Сейчас нет вопроса, который ждёт ответа.
error-answer_first = Сначала ответьте на этот вопрос.
error-lifeline_used = Эта подсказка уже использована.
error-no_lifelines = В этой игре нет подсказок.
