<main><h1>Zerna</h1></main>
