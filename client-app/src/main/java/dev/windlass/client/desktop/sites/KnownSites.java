package dev.windlass.client.desktop.sites;

import dev.windlass.client.desktop.look.Background;
import dev.windlass.client.engine.Sites;
import dev.windlass.model.site.Site;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The engine's sites, as last asked. */
public final class KnownSites {
    private final Sites sites;
    private final Background background;
    private final ObjectProperty<List<Site>> all = new SimpleObjectProperty<>(List.of());

    public KnownSites(Sites sites, Background background) {
        this.sites = sites;
        this.background = background;
    }

    public Sites engine() {
        return sites;
    }

    public ReadOnlyObjectProperty<List<Site>> all() {
        return all;
    }

    public List<String> names() {
        return all.get().stream().map(Site::name).toList();
    }

    /** The command line may have changed them. If the engine cannot start, Run will say why. */
    public void refresh() {
        background.run(sites::all, found -> all.set(found.equals(all.get()) ? all.get() : found), _ -> {});
    }
}
