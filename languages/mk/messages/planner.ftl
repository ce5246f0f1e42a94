## Planning a show

past-title = Вашите игри
past-none = Тука ќе се чуваат резултатите од вашите игри.
plans-title = Вашите планови и пакети
plans-new = Испланирај игра
plans-edit = Уреди го планот
plans-delete-text = Овој план ќе исчезне засекогаш. Резултатите од игрите по него остануваат.
plan-title = Наслов
plan-round = Рунда { $number }
plan-add = Додај рунда
plan-from = Пакет или јазик
plan-pack-gone = (овој пакет повеќе го нема)
plan-any-level = Мешано
plan-count = Број на прашања
plan-prizes = Ваши награди
plan-prizes-hint = По една во ред, од најмалата. Знакот * по наградата ја прави загарантирана. Оставете празно за вообичаените суми.
plan-prizes-example = Колаче
plan-fault = Рунда { $number }, „{ $field }“: { $reason }
plan-only = За оваа рунда има само уште { $count } { $count ->
    [one] прашање
   *[other] прашања
}. Намалете го бројот или изберете друг пакет, област или ниво.
plan-none-left = За оваа рунда нема повеќе прашања. Изберете друг пакет, област или ниво.
plan-needs-statements = За оваа игра се потребни { $count } тврдења со одговор „да“ или „не“. Изберете друг пакет или област.
plan-needs-rungs = За оваа игра се потребни по { $count } прашања од секое ниво, со четири одговори, што не се користат во друга рунда. Изберете друг пакет или област.
option-pace = Време
pace-normal = Вообичаено, { $seconds } с
pace-long = Подолго, { $seconds } с
pace-no_clock = Без часовник
option-automatic = Продолжувај автоматски
option-flat_scoring = Без поени за брзина
option-generated_names = Давај им на играчите измислени имиња
option-host_plays = И јас играм: скриј ги одговорите од мене

## Errors. After "error-" comes the code that the API gives.

error-bad_plan = Играта мора да има од 1 до { $most_rounds } рунди.
error-bad_count = Рундата може да има од 1 до { $most_in_round } прашања.
error-bad_teams = Може да се игра без тимови или со 2 до { $most_teams } тима.
error-bad_prizes = Внесете од { $fewest_prizes } до { $most_prizes } награди, по една во ред, со најмногу { $longest_prize } знаци секоја.
error-too_many_plans = Може да чувате најмногу { $most_plans } планови. Прво избришете еден.
