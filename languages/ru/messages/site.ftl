## The language itself

language-name = Русский
group-separator = { "\u00A0" }
font-subset = cyrillic

## Everywhere

home-title = Телеигры для всей семьи
go-home = На главную
skip-to-content = Перейти к содержимому
play = Играть
cancel = Отмена
save = Сохранить
back = Назад
go-on = Продолжить
players = Игроки
edit = Изменить
delete = Удалить
delete-confirm = Да, удалить
undo = Вернуть
search = Найти
nothing-found = Ничего не найдено.
page-number = Страница { NUMBER($number) }
page-before = Назад
page-after = Дальше
link = Ссылка
copy = Копировать
copied = Скопировано
copy-by-hand = Скопируйте выделенный текст
share = Поделиться
qr-code = QR-код ссылки
megabytes = { NUMBER($count) } МБ
uploading = Файл отправляется
upload-failed = Файл не дошёл. Попробуйте ещё раз.
draft-restored = Это то, что вы набрали, но ещё не сохранили.
draft-discard = Сбросить
mute = Выключить звук
offline = Нет связи. Пробуем снова…
needs-script = Для игр нужен JavaScript. Включите его для этого сайта.
problem-title = Не получилось
points = { NUMBER($count) } { points-unit }
points-unit = { $count ->
    [one] очко
    [few] очка
   *[many] очков
}
short-seconds = { NUMBER($seconds) } с
decimal-separator = ,
day-and-month = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
date = { $day } { $year }
month-short = { $month ->
    [1] янв
    [2] фев
    [3] мар
    [4] апр
    [5] май
    [6] июн
    [7] июл
    [8] авг
    [9] сен
    [10] окт
    [11] ноя
   *[12] дек
}

## The games' names

game-millionaire = Миллионер
game-millionaire-pure = Миллионер без спешки
game-sixty = Шестьдесят секунд
game-five = Разминка для ума
game-word = Самое длинное слово
game-number = Заданное число
game-number-tv = Заданное число, как на ТВ
game-code = Взломай код
game-tiles = Пятнашки
game-tiles-4x4 = Пятнашки 4×4
game-tiles-5x5 = Пятнашки 5×5
game-yes-no = Да или нет
game-practice = Повторение
variant-millionaire = На время
variant-millionaire-pure = Без спешки
variant-number = Обычная
variant-number-tv = Как на ТВ
variant-tiles = 3×3
variant-tiles-4x4 = 4×4
variant-tiles-5x5 = 5×5

## Home and start screens

hero-questions = Пятнадцать вопросов.
hero-prize = { $sum ->
    [1000000] Один миллион.
    [3000000] Три миллиона.
   *[other] На кону { NUMBER($sum) }.
}
your-best = Ваш рекорд: { NUMBER($score) }
start-game = Начать игру
start-pure = Без часов и подсказок
continue-pure = Продолжить без часов
start-five = Сыграть все пять
continue-game = Продолжить
your-name = Ваше имя для таблицы рекордов
name-hint = Введите имя…
playing-as = Играет
change-player = Сменить игрока

## Subjects. After "subject-" comes the name of a file in packs/.

subjects-pick = Выбрать темы
subjects-unranked = Игра с выбранными темами не попадает в рекорды.
subject-arts = Искусство
subject-body = Тело человека
subject-film = Кино
subject-food = Еда
subject-geography = География
subject-history = История
subject-language = Слова и поговорки
subject-literature = Литература
subject-music = Музыка
subject-myths = Мифы и обычаи
subject-nature = Природа
subject-numbers = Числа и логика
subject-science = Наука
subject-space = Земля и космос
subject-sport = Спорт и игры
subject-technology = Техника

## Errors. After "error-" comes the code that the API gives.

error-not_found = По этому адресу ничего нет.
error-unauthorized = Нужен токен игрока в заголовке «Authorization: Bearer TOKEN».
error-bad_request = Не удалось разобрать запрос.
error-wrong_method = Этот адрес не принимает такие запросы.
error-too_large = Слишком много данных за один раз.
error-unavailable = Серверу сейчас недоступны его данные. Попробуйте ещё раз чуть позже.
error-server_fault = На сервере произошла ошибка, и действие не выполнено. Если это повторится, сообщите администратору.
error-too_many_sockets = На сервере уже столько игроков, сколько он может принять. Попробуйте чуть позже.
error-files_busy = Сейчас передаётся много файлов. Попробуйте через минуту.
error-too_slow = Файл передавался слишком долго. Попробуйте ещё раз, когда связь будет лучше.
error-stored_too_much = За последнее время на этом сервере сохранено слишком много. Попробуйте чуть позже или сообщите администратору.
error-disk_full = Не сохранено: на диске сервера закончилось место. Сообщите администратору и повторите, когда место появится.
error-too_many_attempts = Слишком много неверных попыток. Подождите { $wait_minutes } минут.
