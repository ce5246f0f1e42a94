## The language itself

language-name = Македонски
group-separator = { "." }
font-subset = cyrillic

## Everywhere

home-title = Квизови за целото семејство
go-home = Почетна
skip-to-content = Оди на содржината
play = Играј
cancel = Откажи
save = Зачувај
back = Назад
go-on = Продолжи
players = Играчи
edit = Измени
delete = Избриши
delete-confirm = Да, избриши
undo = Врати
search = Барај
nothing-found = Не е најдено ништо.
page-number = Страница { NUMBER($number) }
page-before = Претходна
page-after = Следна
link = Линк
copy = Копирај
copied = Копирано
copy-by-hand = Копирајте го означениот текст
share = Сподели
qr-code = QR-код на линкот
megabytes = { NUMBER($count) } MB
uploading = Датотеката се испраќа
upload-failed = Датотеката не стигна. Обидете се повторно.
draft-restored = Ова го имате внесено, но сѐ уште не е зачувано.
draft-discard = Отфрли
mute = Исклучи го звукот
offline = Нема врска. Се обидуваме повторно…
needs-script = За игрите е потребен JavaScript. Вклучете го за оваа страница.
problem-title = Не успеа
points = { NUMBER($count) } { points-unit }
points-unit = { $count ->
    [one] поен
   *[other] поени
}
short-seconds = { NUMBER($seconds) } сек.
decimal-separator = ,
day-and-month = { $day } { $month ->
    [1] јануари
    [2] февруари
    [3] март
    [4] април
    [5] мај
    [6] јуни
    [7] јули
    [8] август
    [9] септември
    [10] октомври
    [11] ноември
   *[12] декември
}
date = { $day } { $year }
month-short = { $month ->
    [1] јан
    [2] фев
    [3] мар
    [4] апр
    [5] мај
    [6] јун
    [7] јул
    [8] авг
    [9] сеп
    [10] окт
    [11] ное
   *[12] дек
}

## The games' names

game-millionaire = Милионер
game-millionaire-pure = Милионер без брзање
game-sixty = Шеесет секунди
game-five = Тренирај го мозокот
game-word = Најдолг збор
game-number = Точен број
game-number-tv = Точен број, како на ТВ
game-code = Откриј ја шифрата
game-tiles = Подвижни плочки
game-tiles-4x4 = Подвижни плочки 4×4
game-tiles-5x5 = Подвижни плочки 5×5
game-yes-no = Да или не
game-practice = Вежбање
variant-millionaire = Со часовник
variant-millionaire-pure = Без брзање
variant-number = Стандардна
variant-number-tv = Како на ТВ
variant-tiles = 3×3
variant-tiles-4x4 = 4×4
variant-tiles-5x5 = 5×5

## Home and start screens

hero-questions = Петнаесет прашања.
hero-prize = { $sum ->
    [1000000] Еден милион.
    [3000000] Три милиони.
   *[other] Награда од { NUMBER($sum) }.
}
your-best = Вашиот рекорд: { NUMBER($score) }
start-game = Почни игра
start-pure = Без часовник и џокери
continue-pure = Продолжи без часовник
start-five = Играј ги сите пет
continue-game = Продолжи
your-name = Вашето име, за рекордите
name-hint = Внесете име…
playing-as = Игра
change-player = Смени играч

## Subjects. After "subject-" comes the name of a file in packs/.

subjects-pick = Избери области
subjects-unranked = Игра со избрани области не влегува во рекордите.
subject-arts = Уметност
subject-body = Човечко тело
subject-film = Филм
subject-food = Храна
subject-geography = Географија
subject-history = Историја
subject-language = Зборови и поговорки
subject-literature = Книжевност
subject-music = Музика
subject-myths = Митови и обичаи
subject-nature = Природа
subject-numbers = Броеви и логика
subject-science = Наука
subject-space = Земја и вселена
subject-sport = Спорт и игри
subject-technology = Техника

## Errors. After "error-" comes the code that the API gives.

error-not_found = На оваа адреса нема ништо.
error-unauthorized = Потребен е токен на играч, испратен како „Authorization: Bearer TOKEN“.
error-bad_request = Барањето не може да се разбере.
error-wrong_method = Оваа адреса не прима такви барања.
error-too_large = Тоа се премногу податоци одеднаш.
error-unavailable = Серверот моментално нема пристап до податоците. Обидете се повторно по малку.
error-server_fault = На серверот настана грешка и ова не е извршено. Ако се повтори, известете го администраторот.
error-too_many_sockets = Серверот веќе има онолку играчи колку што може да прими. Обидете се повторно за малку.
error-files_busy = Во моментов се пренесуваат многу датотеки. Обидете се повторно за една минута.
error-too_slow = Датотеката се пренесуваше предолго. Обидете се повторно со подобра врска.
error-stored_too_much = Во последно време на овој сервер е зачувано премногу. Обидете се малку подоцна или известете го администраторот.
error-disk_full = Ова не е зачувано, бидејќи дискот на серверот е полн. Известете го администраторот и обидете се повторно кога ќе има простор.
error-too_many_attempts = Премногу погрешни обиди. Почекајте { $wait_minutes } минути.
