## Today's five

daily-five-title = Пятёрка дня
daily-five-of = Пятёрка за { $day }
daily-five-teaser = Пять головоломок, одни на всех. Каждый день новые.
daily-five-pitch = Пять головоломок, одни на всех, и по одной попытке. Как справитесь вы?
today-rule = В таблицу попадает только первая игра на этом устройстве. Игра, начатая до полуночи, засчитывается за этот день.
today-late = Прошедший день — игра для удовольствия: в таблицу и в серию он не идёт.
daily-five-another = Эту пятёрку на этом устройстве уже играли, поэтому игра не попала в таблицу.
daily-five-tomorrow = Новая пятёрка появится в полночь.
today-scored = Сегодня у вас { points }.
today-place = { NUMBER($rank) }-е место за день
today-board = Таблица дня
today-nobody = В тот день никто не играл.
today-past = Другие дни
today-begun = Начата
streak = { NUMBER($count) } { $count ->
    [one] день подряд
    [few] дня подряд
   *[many] дней подряд
}
share-result = Ваш результат, без спойлеров
copy-result = Скопировать результат

## Challenges

challenge-name = Вызов
challenge-make = Бросить вызов другу
challenge-title = { $name } бросает вам вызов: { $game }
challenge-dare = Результат, который надо побить: { $result }. У вас та же самая игра и одна попытка.
challenge-accept = Принять вызов
challenge-language = Язык игры:
daily-five-challenge = Это сегодняшняя пятёрка, и ваша игра пойдёт в зачёт дня.
challenge-answered = Есть результат: { $name }.
challenge-answers = Новых результатов: { NUMBER($count) }.
challenge-send = Тот, кто откроет ссылку, сыграет в ту же самую игру. Результаты появятся на этой странице.
challenge-friends = Кто сыграл
challenge-nobody = Больше пока никто. Отправьте ссылку!
challenge-unranked = Игра с другом не попадает в рекорды.
challenge-won = Вы победили!
challenge-drawn = Ничья
challenge-lost = Побеждает { $name }
challenge-result = Результат
challenge-question = Вопрос { $number }
challenge-attempt = Ответ

## Practice

practice-pitch = Вопросы, в которых вы ошиблись, — без часов и пока не запомнятся.
practice-rule = В круге до { $most } вопросов. После каждого верного ответа вопрос уходит на больший срок: на { $first }, { $second }, затем { $third } дней. После { $times } верных ответов подряд он выучен, а ошибка возвращает его к началу.
practice-keys = Буква (A, B…) или номер (1, 2…) варианта — ответ, N — дальше.
practice-start = Повторить
practice-pack = Тренироваться
practice-rest = Пройти вопросы
practice-rest-text = Проходите набор по нескольку вопросов, без таймера. Вопросы с ошибками вернутся.
practice-missed = Повторить { NUMBER($count) } { $count ->
    [one] вопрос
    [few] вопроса
   *[many] вопросов
}
practice-teaser = Пора повторить { NUMBER($count) } { $count ->
    [one] вопрос.
    [few] вопроса.
   *[many] вопросов.
}
practice-due = На сегодня
practice-waiting = На потом
practice-learnt = Выучено
practice-next = На сегодня всё. Следующие вопросы вернутся { $day }.
practice-empty = Повторять нечего. Сыграйте в викторину, и вопросы с ошибками будут ждать здесь.
practice-returns = Верно! Вопрос вернётся { $days ->
    [1] завтра
    [few] через { $days } дня
   *[many] через { $days } дней
}.
practice-known = Верно! Этот вопрос выучен.
practice-done = Круг пройден
practice-right = верно

## Progress and history

progress-title = Успехи
progress-empty = Доиграйте любую игру, и здесь появятся ваши результаты, лучшие игры и сильные темы.
progress-days = Дни с играми
progress-played = Сыграно игр
progress-longest = Лучшая серия
progress-learnt = Выучено вопросов
progress-recent = Последние игры
progress-best = Рекорд: { $result }
progress-games = { NUMBER($count) } { $count ->
    [one] игра
    [few] игры
   *[many] игр
}
progress-subjects = Верные ответы по темам
progress-levels = По уровням
chart-trend = { $game }, последние игры: { $count }. Худший результат { NUMBER($lowest) }, лучший { NUMBER($highest) }, последний { NUMBER($latest) }.
chart-calendar = Календарь, недель: { $weeks }. Дней с играми: { $days }. Дней с пятёркой дня: { $dailies }.
chart-calendar-key = Точкой отмечены дни, когда вы сыграли пятёрку дня.
history-title = Ваши игры
history-all = Все ваши игры
history-newest = Самые новые
history-older = Более ранние
history-dropped = Не доиграна
history-right = Верно: { $count }
review-title = Разбор игры
unfinished-game = Неоконченная игра, начата { $day } в { $time }

## Records

records-title = Рекорды
records-of = Рекорды: { $game }
records-empty = Пока никого. Первое место ждёт вас.
choose-game = Игра
choose-variant = Вариант игры
choose-period = Период
choose-order = Порядок
period-today = Сегодня
period-week = За неделю
period-all = За всё время
column-place = Место
column-player = Игрок
column-winnings = Выигрыш
column-points = Очки
column-time = Время

## Errors. After "error-" comes the code that the API gives.

error-no_such_day = Пятёрку за этот день сыграть нельзя: он ещё не наступил или был больше года назад.
error-no_daily_deal = Задание дня есть только у пяти головоломок, со встроенными вопросами.
error-no_challenge = Для вызова нужна доигранная игра. По набору вопросов вызов может бросить только его автор.
error-nothing_to_practise = Сегодня повторять нечего.
