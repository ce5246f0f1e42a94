## Rooms

together-title = Играть вместе
together-text = Один большой экран и телефон у каждого.
room-code = Код комнаты
join = Войти
join-name = Ваше имя
join-generated = Имя вам выдадут.
names-first = Смелый Умный Быстрый Весёлый Могучий Тихий Ловкий Добрый Мудрый Пушистый Золотой Гордый Зоркий Бодрый Снежный Лесной Яркий Верный Шустрый Важный
names-second = Лис Филин Бобр Тигр Сокол Барсук Дельфин Волк Пингвин Лев Лось Ворон Тюлень Заяц Ёж Кит Енот Орёл Слон Жираф
team = Команда
team-any = Любая
team-1 = Львы
team-2 = Совы
team-3 = Дельфины
team-4 = Лисы
team-5 = Медведи
team-6 = Орлы
teams = Команды
teams-by-mean = Команды: средний балл
teams-none = Без команд
lobby-in = Вы в игре!
lobby-in-text = Смотрите на большой экран. Скоро начнём.
lobby-late = Вы в игре со следующего вопроса
players-count = { NUMBER($count) } { $count ->
    [one] игрок
    [few] игрока
   *[many] игроков
}
round-number = Раунд { $number } из { $count }
round-mixed = Обо всём понемногу
round-questions = Вопросы
round-questions-pitch = Прочитайте вопрос и выберите ответ на телефоне.
round-speed = Очки за верный ответ: { $points } и ещё до { $more } за скорость.
round-flat = Очки за верный ответ: { $points }.
round-puzzle = Очки за головоломку: до { $points }.
round-turns = Две стороны ходят по очереди на одном поле.
has-turn = Ходит
round-next = Дальше:
opening-question = Кресло займёт тот, кто быстрее ответит верно
chart = Сколько игроков выбрали каждый ответ
voided = Не засчитывается
paused = Пауза
answered = Ответили: { NUMBER($done) } из { NUMBER($count) }
answer-in = Ответ принят
verdict-vote-right = Ваш голос верный, но очки даются только за первый ответ.
answers-closed = Ответы больше не принимаются
own-standing = { points } · { NUMBER($rank) }-е место
own-tally = Верных ответов: { $right } из { $count }
standings = Таблица
rose-by = Поднялся на:
podium = Победители
podium-best = { $count ->
    [1] Лучший игрок:
   *[other] Лучшие игроки:
}
puzzle-on-phones = Головоломка — у вас в телефоне.
handed-in = Готово
handed-in-text = Остальные ещё думают.
points-added = +{ points }
removed = Ведущий удалил вас из этой комнаты.
removed-return = Войти снова
seat-moved = Ваше место передано другому телефону.
door-over = Эта игра уже закончилась.
door-another = Ввести другой код
claim-offer = Я уже в игре
claim-own-name = Это я: вернуть моё место
claim-text = Вы уже играли? Введите своё имя в игре, и ведущий сможет вернуть вам место и очки.
claim-ask = Вернуть моё место
claim-waiting = Запрос отправлен. Покажите ведущему этот номер:
claim-refused = Ведущий не передал вам это место.
claim-asks = Телефон с номером { $number } просит место игрока { $name }.
claim-grant = Передать
claim-refuse = Отказать
duel-invite = Отправьте эту ссылку соперникам. Играть могут до { $most } человек. Код комнаты:
rematch = Реванш
rematch-join = Принять реванш
duel-away = Не в сети
duel-solution = Решение
chair-won = { $name } садится в кресло игрока!
chair-unwon = Верно не ответил никто. Если ведущий не выберет, в кресло сядет самый быстрый.
chair-contestant = Игрок в кресле
chair-ringing = Звоним: { $name }…
chair-unanswered = { $name } не берёт трубку. Воображаемый друг говорит
chair-rung-up = Звонок другу — это вам! Какой ответ?
chair-voting = Зал голосует
chair-vote-now = Помощь зала: голосуйте!
chair-stand-in = В зале почти никто не голосовал, поэтому это воображаемые зрители.
chair-final = Это окончательный ответ.
chair-final-question = { $letter } — окончательный ответ
chair-final-unchosen = Окончательный ответ
chair-whom = Кому звоним?
chair-walk = Забрать приз
chair-walk-with = Забрать { $prize }?
chair-walk-text = На этом ваша игра в кресле закончится.
chair-walks = Игрок забирает приз
chair-safe = Несгораемый приз: { $prize }
chair-missed = В этот раз не вышло
chair-top = До самой вершины!
chair-walked = Вовремя остановиться — тоже победа
chair-nothing = Аплодисменты

## Errors. After "error-" comes the code that the API gives.

error-too_late = Ответ пришёл слишком поздно.
error-missed_question = Ваш ответ на прошлый вопрос не успел дойти.
error-too_early = Отвечать пока рано.
error-no_seat = Вы не играете в этой комнате. Сначала войдите в неё.
error-name_taken = Это имя здесь уже есть. Добавьте фамилию или её первую букву.
error-name_removed = Ведущий удалил это имя из комнаты. Выберите другое.
error-no_such_name = В этой комнате нет игрока с таким именем.
error-room_locked = Эта комната не принимает новых игроков.
error-room_full = В этой комнате нет мест.
error-too_many_changes = Это меняли слишком много раз, и теперь всё останется как есть.
error-no_such_room = Этой комнаты больше нет.
error-wrong_code = Комнаты с таким кодом нет. Сверьтесь с большим экраном.
