import { test } from "./support/room";
import { expect } from "./support/test";

test("the room is the hot seat's audience, and the friend's phone rings", async ({ hall }) => {
  const host = await hall.laptop();
  const link = await hall.open(host, "hot-seat");
  const screen = await hall.laptop({ locale: "mk" });
  await screen.page.goto(`${link}/screen`);
  const [al, boris, gjorgji] = await hall.threePhones(link);
  await host.next();
  await host.next();
  await hall.read();
  await gjorgji.move(gjorgji.options.nth(await screen.right()));
  await host.next();
  await expect(host.page.locator(".reveal")).toContainText("Ѓорѓија Ќосевски takes the hot seat!");
  await host.next();
  await hall.read();

  let right = await screen.right();
  await hall.audit(screen, gjorgji);
  await gjorgji.move(gjorgji.page.locator("#lifeline-audience"));
  await expect(al.page.locator("#state")).toHaveText("Ask the audience: vote now!");
  await al.move(al.options.nth(right));
  await boris.move(boris.options.nth((right + 1) % 4));
  await hall.pass(250);
  const shares = [0, 1, 2, 3].map((option) => ([right, (right + 1) % 4].includes(option) ? /^50\s?%$/ : /^0\s?%$/));
  await expect(screen.page.locator(".votes .share")).toHaveText(shares);
  await expect(gjorgji.page.locator(".votes .share")).toHaveText(shares);

  await gjorgji.move(gjorgji.options.nth(right));
  await hall.audit(screen, gjorgji);
  await gjorgji.move(gjorgji.page.locator(".final button"));
  await expect(screen.page.locator(".option.picked")).toBeVisible();
  while (!(await host.page.locator(".option.right").count())) await host.next();
  await hall.audit(screen);
  await host.next();
  await hall.read();

  right = await screen.right();
  await gjorgji.page.locator("#lifeline-friend").tap();
  await gjorgji.move(gjorgji.button("Борис"));
  await expect(boris.page.locator("#room")).toHaveAttribute("data-cue", "ring");
  await expect(al.page.locator("#room")).not.toHaveAttribute("data-cue", "ring");
  await hall.audit(screen, boris);
  await boris.move(boris.options.nth(right));
  await hall.pass(250);
  await expect(screen.page.locator(".friend")).toContainText(
    await screen.options.nth(right).locator(".text").textContent(),
  );
  await expect(screen.page.locator(".friend")).toContainText("Борис");

  await gjorgji.page.locator(".take").tap();
  await gjorgji.move(gjorgji.page.locator("#walk-away [form=moves]"));
  while (!(await host.page.locator("#farewell").count())) await host.next();
  await expect(screen.page.locator("#farewell .prize")).toHaveText("100");
  await hall.audit(screen, al);
});

test("a contestant with no phone plays through the host's screen", async ({ hall }) => {
  const host = await hall.laptop({ locale: "ru" });
  await hall.open(host, "hot-seat");
  while (!(await host.page.locator(".ladder").count())) await host.next();
  await hall.read();
  await host.move(host.page.locator("#lifeline-fifty"));
  await expect(host.page.locator(".option.removed")).toHaveCount(2);
  await host.move(host.options.nth(await host.right()));
  await host.audit();
  await expect(host.page.locator("#next")).toContainText("окончательный ответ");
  await host.next();
  await host.next();
  await expect(host.page.locator("#room")).toHaveAttribute("data-cue", "right");
});
