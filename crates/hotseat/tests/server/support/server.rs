use std::sync::{Arc, Mutex};

use hotseat::{app::App, clock::Clock, store::Store, web};
use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use super::{Bot, Browser, Database};

pub const PASSWORD: &str = "лозинка 1234";

/// A server in this process, in Skopje, on a clock that stands still until it is moved.
pub struct Server {
    pub url: String,
    pub app: Arc<App>,
    pub database: Arc<Database>,
    now: Arc<Mutex<Timestamp>>,
    /// For how long in all.
    slept: Arc<Mutex<SignedDuration>>,
}

impl Server {
    pub async fn start() -> Self {
        let wednesday_noon = "2027-01-06T12:00+01:00".parse().unwrap();
        Self::on(Arc::new(Database::new().await), Arc::new(Mutex::new(wednesday_noon)), None).await
    }

    /// On data that is there already.
    pub async fn resume(database: Database, time: &str) -> Self {
        Self::on(Arc::new(database), Arc::new(Mutex::new(time.parse().unwrap())), None).await
    }

    /// Another server on the same database and clock, as after a restart or beside this one.
    pub async fn another(&self, public_url: Option<&str>) -> Self {
        Self::on(self.database.clone(), self.now.clone(), public_url).await
    }

    /// One that starts this much later. This one's clock stays behind, so it does no more than a dead one.
    pub async fn after_outage(&self, millis: i64) -> Self {
        let later = *self.now.lock().unwrap() + SignedDuration::from_millis(millis);
        Self::on(self.database.clone(), Arc::new(Mutex::new(later)), None).await
    }

    async fn on(database: Arc<Database>, now: Arc<Mutex<Timestamp>>, public: Option<&str>) -> Self {
        let store = Store::open(&database.location).await.unwrap();
        let slept = Arc::<Mutex<SignedDuration>>::default();
        let (date, leapt) = (now.clone(), slept.clone());
        let clock =
            Clock::new(move || *date.lock().unwrap()).with_leaps(move || *leapt.lock().unwrap());
        let skopje = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let app = App::new(store, clock, skopje);
        let listener = web::listen("127.0.0.1:0".parse().unwrap()).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let public_url = public.map(|url| url.parse().unwrap());
        let router =
            web::router(app.clone(), web::Reach::new(listener.local_addr().unwrap(), public_url));
        tokio::spawn(web::serve(listener, router, std::future::pending()));
        Self { url, app, database, now, slept }
    }

    pub fn pass_ms(&self, millis: i64) {
        *self.now.lock().unwrap() += SignedDuration::from_millis(millis);
    }

    /// As when a laptop's lid is closed for so long.
    pub fn sleep_ms(&self, millis: i64) {
        let mut slept = self.slept.lock().unwrap();
        self.pass_ms(millis);
        *slept += SignedDuration::from_millis(millis);
    }

    pub fn set_time(&self, time: &str) {
        *self.now.lock().unwrap() = time.parse().unwrap();
    }

    pub async fn bot(&self, name: &str) -> Bot {
        Bot::new(&self.url, name).await
    }

    /// A browser that has a name.
    pub async fn named(&self, name: &str) -> Browser {
        let mut browser = self.browser();
        browser.post("/players", &[("name", name)]).await;
        browser
    }

    pub async fn administrator(&self) -> Browser {
        let mut browser = self.browser();
        browser.post(&self.app.setup_link().await.unwrap(), &[("password", PASSWORD)]).await;
        browser
    }

    pub fn browser(&self) -> Browser {
        Browser::new(&self.url)
    }
}
