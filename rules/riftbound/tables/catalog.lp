% Every printed card and token: its identifier, its name and its set. Legends go by champion and title.
% The names are from Riot Games' card gallery. A card is modelled if it has facts in cards/.
% `python -m riftlogic.cardpool.pool` wrote this file, and keeps the cards and names that it finds here.

listed(blazing_scorcher, "Blazing Scorcher", ogn).
listed(brazen_buccaneer, "Brazen Buccaneer", ogn).
listed(chemtech_enforcer, "Chemtech Enforcer", ogn).
listed(cleave, "Cleave", ogn).
listed(disintegrate, "Disintegrate", ogn).
listed(flame_chompers, "Flame Chompers", ogn).
listed(fury_rune, "Fury Rune", ogn).
listed(get_excited, "Get Excited!", ogn).
listed(hextech_ray, "Hextech Ray", ogn).
listed(legion_rearguard, "Legion Rearguard", ogn).
listed(magma_wurm, "Magma Wurm", ogn).
listed(noxus_hopeful, "Noxus Hopeful", ogn).
listed(pouty_poro, "Pouty Poro", ogn).
listed(sky_splitter, "Sky Splitter", ogn).
listed(captain_farron, "Captain Farron", ogn).
listed(dangerous_duo, "Dangerous Duo", ogn).
listed(iron_ballista, "Iron Ballista", ogn).
listed(noxus_saboteur, "Noxus Saboteur", ogn).
listed(raging_soul, "Raging Soul", ogn).
listed(scrapyard_champion, "Scrapyard Champion", ogn).
listed(sun_disc, "Sun Disc", ogn).
listed(thermo_beam, "Thermo Beam", ogn).
listed(unlicensed_armory, "Unlicensed Armory", ogn).
listed(void_seeker, "Void Seeker", ogn).
listed(blind_fury, "Blind Fury", ogn).
listed(brynhir_thundersong, "Brynhir Thundersong", ogn).
listed(darius_trifarian, "Darius, Trifarian", ogn).
listed(draven_showboat, "Draven, Showboat", ogn).
listed(falling_star, "Falling Star", ogn).
listed(jinx_demolitionist, "Jinx, Demolitionist", ogn).
listed(raging_firebrand, "Raging Firebrand", ogn).
listed(ravenborn_tome, "Ravenborn Tome", ogn).
listed(shakedown, "Shakedown", ogn).
listed(tryndamere_barbarian, "Tryndamere, Barbarian", ogn).
listed(vayne_hunter, "Vayne, Hunter", ogn).
listed(vi_destructive, "Vi, Destructive", ogn).
listed(immortal_phoenix, "Immortal Phoenix", ogn).
listed(kadregrin_the_infernal, "Kadregrin the Infernal", ogn).
listed(kaisa_survivor, "Kai'Sa, Survivor", ogn).
listed(seal_of_rage, "Seal of Rage", ogn).
listed(volibear_furious, "Volibear, Furious", ogn).
listed(calm_rune, "Calm Rune", ogn).
listed(charm, "Charm", ogn).
listed(clockwork_keeper, "Clockwork Keeper", ogn).
listed(defy, "Defy", ogn).
listed(en_garde, "En Garde", ogn).
listed(find_your_center, "Find Your Center", ogn).
listed(meditation, "Meditation", ogn).
listed(playful_phantom, "Playful Phantom", ogn).
listed(rune_prison, "Rune Prison", ogn).
listed(solari_shieldbearer, "Solari Shieldbearer", ogn).
listed(stalwart_poro, "Stalwart Poro", ogn).
listed(stand_united, "Stand United", ogn).
listed(sunlit_guardian, "Sunlit Guardian", ogn).
listed(wielder_of_water, "Wielder of Water", ogn).
listed(adaptatron, "Adaptatron", ogn).
listed(block, "Block", ogn).
listed(discipline, "Discipline", ogn).
listed(eclipse_herald, "Eclipse Herald", ogn).
listed(mask_of_foresight, "Mask of Foresight", ogn).
listed(poro_herder, "Poro Herder", ogn).
listed(reinforce, "Reinforce", ogn).
listed(spirits_refuge, "Spirit's Refuge", ogn).
listed(wind_wall, "Wind Wall", ogn).
listed(wizened_elder, "Wizened Elder", ogn).
listed(ahri_alluring, "Ahri, Alluring", ogn).
listed(blitzcrank_impassive, "Blitzcrank, Impassive", ogn).
listed(caitlyn_patrolling, "Caitlyn, Patrolling", ogn).
listed(last_stand, "Last Stand", ogn).
listed(mageseeker_warden, "Mageseeker Warden", ogn).
listed(party_favors, "Party Favors", ogn).
listed(solari_shrine, "Solari Shrine", ogn).
listed(sona_harmonious, "Sona, Harmonious", ogn).
listed(taric_protector, "Taric, Protector", ogn).
listed(tasty_faefolk, "Tasty Faefolk", ogn).
listed(yasuo_remorseful, "Yasuo, Remorseful", ogn).
listed(zhonyas_hourglass, "Zhonya's Hourglass", ogn).
listed(lee_sin_ascetic, "Lee Sin, Ascetic", ogn).
listed(leona_zealot, "Leona, Zealot", ogn).
listed(mystic_reversal, "Mystic Reversal", ogn).
listed(seal_of_focus, "Seal of Focus", ogn).
listed(whiteflame_protector, "Whiteflame Protector", ogn).
listed(consult_the_past, "Consult the Past", ogn).
listed(eager_apprentice, "Eager Apprentice", ogn).
listed(falling_comet, "Falling Comet", ogn).
listed(jeweled_colossus, "Jeweled Colossus", ogn).
listed(lecturing_yordle, "Lecturing Yordle", ogn).
listed(mega_mech, "Mega-Mech", ogn).
listed(mind_rune, "Mind Rune", ogn).
listed(orb_of_regret, "Orb of Regret", ogn).
listed(pit_crew, "Pit Crew", ogn).
listed(riptide_rex, "Riptide Rex", ogn).
listed(smoke_screen, "Smoke Screen", ogn).
listed(sprite_call, "Sprite Call", ogn).
listed(stupefy, "Stupefy", ogn).
listed(watchful_sentry, "Watchful Sentry", ogn).
listed(blastcone_fae, "Blastcone Fae", ogn).
listed(energy_conduit, "Energy Conduit", ogn).
listed(garbage_grabber, "Garbage Grabber", ogn).
listed(gemcraft_seer, "Gemcraft Seer", ogn).
listed(mushroom_pouch, "Mushroom Pouch", ogn).
listed(portal_rescue, "Portal Rescue", ogn).
listed(ravenbloom_student, "Ravenbloom Student", ogn).
listed(retreat, "Retreat", ogn).
listed(singularity, "Singularity", ogn).
listed(sprite_mother, "Sprite Mother", ogn).
listed(ava_achiever, "Ava Achiever", ogn).
listed(convergent_mutation, "Convergent Mutation", ogn).
listed(dr_mundo_expert, "Dr. Mundo, Expert", ogn).
listed(ekko_recurrent, "Ekko, Recurrent", ogn).
listed(heimerdinger_inventor, "Heimerdinger, Inventor", ogn).
listed(kaisa_evolutionary, "Kai'Sa, Evolutionary", ogn).
listed(malzahar_fanatic, "Malzahar, Fanatic", ogn).
listed(progress_day, "Progress Day", ogn).
listed(promising_future, "Promising Future", ogn).
listed(thousand_tailed_watcher, "Thousand-Tailed Watcher", ogn).
listed(viktor_innovator, "Viktor, Innovator", ogn).
listed(wraith_of_echoes, "Wraith of Echoes", ogn).
listed(ahri_inquisitive, "Ahri, Inquisitive", ogn).
listed(seal_of_insight, "Seal of Insight", ogn).
listed(teemo_strategist, "Teemo, Strategist", ogn).
listed(time_warp, "Time Warp", ogn).
listed(unchecked_power, "Unchecked Power", ogn).
listed(arena_bar, "Arena Bar", ogn).
listed(bilgewater_bully, "Bilgewater Bully", ogn).
listed(body_rune, "Body Rune", ogn).
listed(cannon_barrage, "Cannon Barrage", ogn).
listed(challenge, "Challenge", ogn).
listed(confront, "Confront", ogn).
listed(crackshot_corsair, "Crackshot Corsair", ogn).
listed(dune_drake, "Dune Drake", ogn).
listed(first_mate, "First Mate", ogn).
listed(flurry_of_blades, "Flurry of Blades", ogn).
listed(mobilize, "Mobilize", ogn).
listed(pakaa_cub, "Pakaa Cub", ogn).
listed(pit_rookie, "Pit Rookie", ogn).
listed(stormclaw_ursine, "Stormclaw Ursine", ogn).
listed(catalyst_of_aeons, "Catalyst of Aeons", ogn).
listed(cithria_of_cloudfield, "Cithria of Cloudfield", ogn).
listed(herald_of_scales, "Herald of Scales", ogn).
listed(kinkou_monk, "Kinkou Monk", ogn).
listed(mountain_drake, "Mountain Drake", ogn).
listed(pirates_haven, "Pirate's Haven", ogn).
listed(spoils_of_war, "Spoils of War", ogn).
listed(unyielding_spirit, "Unyielding Spirit", ogn).
listed(wallop, "Wallop", ogn).
listed(wildclaw_shaman, "Wildclaw Shaman", ogn).
listed(anivia_primal, "Anivia, Primal", ogn).
listed(carnivorous_snapvine, "Carnivorous Snapvine", ogn).
listed(kraken_hunter, "Kraken Hunter", ogn).
listed(lee_sin_centered, "Lee Sin, Centered", ogn).
listed(mistfall, "Mistfall", ogn).
listed(overt_operation, "Overt Operation", ogn).
listed(primal_strength, "Primal Strength", ogn).
listed(qiyana_victorious, "Qiyana, Victorious", ogn).
listed(sabotage, "Sabotage", ogn).
listed(udyr_wildman, "Udyr, Wildman", ogn).
listed(volibear_imposing, "Volibear, Imposing", ogn).
listed(warwick_hunter, "Warwick, Hunter", ogn).
listed(dazzling_aurora, "Dazzling Aurora", ogn).
listed(deadbloom_predator, "Deadbloom Predator", ogn).
listed(miss_fortune_captain, "Miss Fortune, Captain", ogn).
listed(seal_of_strength, "Seal of Strength", ogn).
listed(sett_brawler, "Sett, Brawler", ogn).
listed(cemetery_attendant, "Cemetery Attendant", ogn).
listed(chaos_rune, "Chaos Rune", ogn).
listed(ember_monk, "Ember Monk", ogn).
listed(fight_or_flight, "Fight or Flight", ogn).
listed(gust, "Gust", ogn).
listed(morbid_return, "Morbid Return", ogn).
listed(mystic_poro, "Mystic Poro", ogn).
listed(rebuke, "Rebuke", ogn).
listed(ride_the_wind, "Ride the Wind", ogn).
listed(sai_scout, "Sai Scout", ogn).
listed(shipyard_skulker, "Shipyard Skulker", ogn).
listed(sneaky_deckhand, "Sneaky Deckhand", ogn).
listed(stealthy_pursuer, "Stealthy Pursuer", ogn).
listed(undercover_agent, "Undercover Agent", ogn).
listed(acceptable_losses, "Acceptable Losses", ogn).
listed(fading_memories, "Fading Memories", ogn).
listed(pack_of_wonders, "Pack of Wonders", ogn).
listed(scrapheap, "Scrapheap", ogn).
listed(stacked_deck, "Stacked Deck", ogn).
listed(the_syren, "The Syren", ogn).
listed(traveling_merchant, "Traveling Merchant", ogn).
listed(treasure_trove, "Treasure Trove", ogn).
listed(whirlwind, "Whirlwind", ogn).
listed(zaunite_bouncer, "Zaunite Bouncer", ogn).
listed(kayn_unleashed, "Kayn, Unleashed", ogn).
listed(kogmaw_caustic, "Kog'Maw, Caustic", ogn).
listed(maddened_marauder, "Maddened Marauder", ogn).
listed(mindsplitter, "Mindsplitter", ogn).
listed(miss_fortune_buccaneer, "Miss Fortune, Buccaneer", ogn).
listed(nocturne_horrifying, "Nocturne, Horrifying", ogn).
listed(rhasa_the_sunderer, "Rhasa the Sunderer", ogn).
listed(soulgorger, "Soulgorger", ogn).
listed(teemo_scout, "Teemo, Scout", ogn).
listed(the_harrowing, "The Harrowing", ogn).
listed(tideturner, "Tideturner", ogn).
listed(twisted_fate_gambler, "Twisted Fate, Gambler", ogn).
listed(invert_timelines, "Invert Timelines", ogn).
listed(jinx_rebel, "Jinx, Rebel", ogn).
listed(possession, "Possession", ogn).
listed(seal_of_discord, "Seal of Discord", ogn).
listed(yasuo_windrider, "Yasuo, Windrider", ogn).
listed(back_to_back, "Back to Back", ogn).
listed(call_to_glory, "Call to Glory", ogn).
listed(cruel_patron, "Cruel Patron", ogn).
listed(cull_the_weak, "Cull the Weak", ogn).
listed(daring_poro, "Daring Poro", ogn).
listed(faithful_manufactor, "Faithful Manufactor", ogn).
listed(forge_of_the_future, "Forge of the Future", ogn).
listed(hidden_blade, "Hidden Blade", ogn).
listed(order_rune, "Order Rune", ogn).
listed(petty_officer, "Petty Officer", ogn).
listed(soaring_scout, "Soaring Scout", ogn).
listed(trifarian_gloryseeker, "Trifarian Gloryseeker", ogn).
listed(vanguard_captain, "Vanguard Captain", ogn).
listed(vanguard_sergeant, "Vanguard Sergeant", ogn).
listed(facebreaker, "Facebreaker", ogn).
listed(imperial_decree, "Imperial Decree", ogn).
listed(noxian_drummer, "Noxian Drummer", ogn).
listed(peak_guardian, "Peak Guardian", ogn).
listed(salvage, "Salvage", ogn).
listed(solari_chief, "Solari Chief", ogn).
listed(spectral_matron, "Spectral Matron", ogn).
listed(symbol_of_the_solari, "Symbol of the Solari", ogn).
listed(vanguard_helm, "Vanguard Helm", ogn).
listed(vengeance, "Vengeance", ogn).
listed(albus_ferros, "Albus Ferros", ogn).
listed(commander_ledros, "Commander Ledros", ogn).
listed(fiora_victorious, "Fiora, Victorious", ogn).
listed(grand_strategem, "Grand Strategem", ogn).
listed(harnessed_dragon, "Harnessed Dragon", ogn).
listed(karma_channeler, "Karma, Channeler", ogn).
listed(karthus_eternal, "Karthus, Eternal", ogn).
listed(kings_edict, "King's Edict", ogn).
listed(leona_determined, "Leona, Determined", ogn).
listed(machine_evangel, "Machine Evangel", ogn).
listed(sett_kingpin, "Sett, Kingpin", ogn).
listed(shen_kinkou, "Shen, Kinkou", ogn).
listed(baited_hook, "Baited Hook", ogn).
listed(darius_executioner, "Darius, Executioner", ogn).
listed(divine_judgment, "Divine Judgment", ogn).
listed(seal_of_unity, "Seal of Unity", ogn).
listed(viktor_leader, "Viktor, Leader", ogn).
listed(kaisa_daughter_of_the_void, "Kai'Sa, Daughter of the Void", ogn).
listed(icathian_rain, "Icathian Rain", ogn).
listed(volibear_relentless_storm, "Volibear, Relentless Storm", ogn).
listed(stormbringer, "Stormbringer", ogn).
listed(jinx_loose_cannon, "Jinx, Loose Cannon", ogn).
listed(super_mega_death_rocket, "Super Mega Death Rocket!", ogn).
listed(darius_hand_of_noxus, "Darius, Hand of Noxus", ogn).
listed(noxian_guillotine, "Noxian Guillotine", ogn).
listed(ahri_nine_tailed_fox, "Ahri, Nine-Tailed Fox", ogn).
listed(fox_fire, "Fox-Fire", ogn).
listed(lee_sin_blind_monk, "Lee Sin, Blind Monk", ogn).
listed(dragons_rage, "Dragon's Rage", ogn).
listed(yasuo_unforgiven, "Yasuo, Unforgiven", ogn).
listed(last_breath, "Last Breath", ogn).
listed(leona_radiant_dawn, "Leona, Radiant Dawn", ogn).
listed(zenith_blade, "Zenith Blade", ogn).
listed(teemo_swift_scout, "Teemo, Swift Scout", ogn).
listed(guerilla_warfare, "Guerilla Warfare", ogn).
listed(viktor_herald_of_the_arcane, "Viktor, Herald of the Arcane", ogn).
listed(siphon_power, "Siphon Power", ogn).
listed(miss_fortune_bounty_hunter, "Miss Fortune, Bounty Hunter", ogn).
listed(bullet_time, "Bullet Time", ogn).
listed(sett_the_boss, "Sett, The Boss", ogn).
listed(showstopper, "Showstopper", ogn).
listed(recruit, "Recruit", ogn).
listed(sprite, "Sprite", ogn).
listed(altar_to_unity, "Altar to Unity", ogn).
listed(aspirants_climb, "Aspirant's Climb", ogn).
listed(back_alley_bar, "Back-Alley Bar", ogn).
listed(bandle_tree, "Bandle Tree", ogn).
listed(fortified_position, "Fortified Position", ogn).
listed(grove_of_the_god_willow, "Grove of the God-Willow", ogn).
listed(hallowed_tomb, "Hallowed Tomb", ogn).
listed(monastery_of_hirana, "Monastery of Hirana", ogn).
listed(navori_fighting_pit, "Navori Fighting Pit", ogn).
listed(obelisk_of_power, "Obelisk of Power", ogn).
listed(reavers_row, "Reaver's Row", ogn).
listed(reckoners_arena, "Reckoner's Arena", ogn).
listed(sigil_of_the_storm, "Sigil of the Storm", ogn).
listed(startipped_peak, "Startipped Peak", ogn).
listed(targons_peak, "Targon's Peak", ogn).
listed(the_arenas_greatest, "The Arena's Greatest", ogn).
listed(the_candlelit_sanctum, "The Candlelit Sanctum", ogn).
listed(the_dreaming_tree, "The Dreaming Tree", ogn).
listed(the_grand_plaza, "The Grand Plaza", ogn).
listed(trifarian_war_camp, "Trifarian War Camp", ogn).
listed(vilemaws_lair, "Vilemaw's Lair", ogn).
listed(void_gate, "Void Gate", ogn).
listed(windswept_hillock, "Windswept Hillock", ogn).
listed(zaun_warrens, "Zaun Warrens", ogn).
listed(annie_fiery, "Annie, Fiery", ogs).
listed(firestorm, "Firestorm", ogs).
listed(incinerate, "Incinerate", ogs).
listed(yi_meditative, "Yi, Meditative", ogs).
listed(zephyr_sage, "Zephyr Sage", ogs).
listed(lux_illuminated, "Lux, Illuminated", ogs).
listed(garen_rugged, "Garen, Rugged", ogs).
listed(gentlemens_duel, "Gentlemen's Duel", ogs).
listed(yi_honed, "Yi, Honed", ogs).
listed(annie_stubborn, "Annie, Stubborn", ogs).
listed(flash, "Flash", ogs).
listed(blast_of_power, "Blast of Power", ogs).
listed(garen_commander, "Garen, Commander", ogs).
listed(lux_crownguard, "Lux, Crownguard", ogs).
listed(recruit_the_vanguard, "Recruit the Vanguard", ogs).
listed(vanguard_attendant, "Vanguard Attendant", ogs).
listed(annie_dark_child, "Annie, Dark Child", ogs).
listed(tibbers, "Tibbers", ogs).
listed(master_yi_wuju_bladesman, "Master Yi, Wuju Bladesman", ogs).
listed(highlander, "Highlander", ogs).
listed(lux_lady_of_luminosity, "Lux, Lady of Luminosity", ogs).
listed(final_spark, "Final Spark", ogs).
listed(garen_might_of_demacia, "Garen, Might of Demacia", ogs).
listed(decisive_strike, "Decisive Strike", ogs).
listed(against_the_odds, "Against the Odds", sfd).
listed(armed_assailant, "Armed Assailant", sfd).
listed(blood_rush, "Blood Rush", sfd).
listed(bushwhack, "Bushwhack", sfd).
listed(detonate, "Detonate", sfd).
listed(eager_drakehound, "Eager Drakehound", sfd).
listed(gem_jammer, "Gem Jammer", sfd).
listed(sentinel_adept, "Sentinel Adept", sfd).
listed(serrated_dirk, "Serrated Dirk", sfd).
listed(void_drone, "Void Drone", sfd).
listed(angle_shot, "Angle Shot", sfd).
listed(battering_ram, "Battering Ram", sfd).
listed(blast_corps_cadet, "Blast Corps Cadet", sfd).
listed(minotaur_reckoner, "Minotaur Reckoner", sfd).
listed(perched_grimwyrm, "Perched Grimwyrm", sfd).
listed(recurve_bow, "Recurve Bow", sfd).
listed(sudden_storm, "Sudden Storm", sfd).
listed(void_hatchling, "Void Hatchling", sfd).
listed(assembly_rig, "Assembly Rig", sfd).
listed(draven_vanquisher, "Draven, Vanquisher", sfd).
listed(ferrous_forerunner, "Ferrous Forerunner", sfd).
listed(long_sword, "Long Sword", sfd).
listed(piercing_light, "Piercing Light", sfd).
listed(rell_magnetic, "Rell, Magnetic", sfd).
listed(rengar_pouncing, "Rengar, Pouncing", sfd).
listed(rumble_hotheaded, "Rumble, Hotheaded", sfd).
listed(dunebreaker, "Dunebreaker", sfd).
listed(lucian_gunslinger, "Lucian, Gunslinger", sfd).
listed(reksai_breacher, "Rek'Sai, Breacher", sfd).
listed(skyfall_of_areion, "Skyfall of Areion", sfd).
listed(deserts_call, "Desert's Call", sfd).
listed(disarming_rake, "Disarming Rake", sfd).
listed(dorans_shield, "Doran's Shield", sfd).
listed(feral_strength, "Feral Strength", sfd).
listed(guardian_of_the_passage, "Guardian of the Passage", sfd).
listed(lonely_poro, "Lonely Poro", sfd).
listed(navori_scout, "Navori Scout", sfd).
listed(ribbon_dancer, "Ribbon Dancer", sfd).
listed(royal_entourage, "Royal Entourage", sfd).
listed(thwonk, "Thwonk!", sfd).
listed(apprentice_smith, "Apprentice Smith", sfd).
listed(brutalizer, "Brutalizer", sfd).
listed(emperors_divide, "Emperor's Divide", sfd).
listed(legion_quartermaster, "Legion Quartermaster", sfd).
listed(not_so_fast, "Not So Fast", sfd).
listed(poro_snax, "Poro Snax", sfd).
listed(simian_ancestor, "Simian Ancestor", sfd).
listed(stellacorn_herder, "Stellacorn Herder", sfd).
listed(aphelios_exalted, "Aphelios, Exalted", sfd).
listed(azir_ascendant, "Azir, Ascendant", sfd).
listed(guardian_angel, "Guardian Angel", sfd).
listed(heart_of_dark_ice, "Heart of Dark Ice", sfd).
listed(janna_savior, "Janna, Savior", sfd).
listed(jax_unmatched, "Jax, Unmatched", sfd).
listed(needlessly_large_yordle, "Needlessly Large Yordle", sfd).
listed(steraks_gage, "Sterak's Gage", sfd).
listed(irelia_fervent, "Irelia, Fervent", sfd).
listed(ornn_blacksmith, "Ornn, Blacksmith", sfd).
listed(svellsongur, "Svellsongur", sfd).
listed(tianna_crownguard, "Tianna Crownguard", sfd).
listed(aspiring_engineer, "Aspiring Engineer", sfd).
listed(bubble_bot, "Bubble Bot", sfd).
listed(chemtech_cask, "Chemtech Cask", sfd).
listed(cloth_armor, "Cloth Armor", sfd).
listed(forecaster, "Forecaster", sfd).
listed(frigid_touch, "Frigid Touch", sfd).
listed(frostcoat_cub, "Frostcoat Cub", sfd).
listed(gearhead, "Gearhead", sfd).
listed(plundering_poro, "Plundering Poro", sfd).
listed(wages_of_pain, "Wages of Pain", sfd).
listed(breakneck_mech, "Breakneck Mech", sfd).
listed(dropboarder, "Dropboarder", sfd).
listed(experimental_hexplate, "Experimental Hexplate", sfd).
listed(pickpocket, "Pickpocket", sfd).
listed(prize_of_progress, "Prize of Progress", sfd).
listed(production_surge, "Production Surge", sfd).
listed(rocket_barrage, "Rocket Barrage", sfd).
listed(temporal_portal, "Temporal Portal", sfd).
listed(bard_mercurial, "Bard, Mercurial", sfd).
listed(bellows_breath, "Bellows Breath", sfd).
listed(card_sharp, "Card Sharp", sfd).
listed(ezreal_dashing, "Ezreal, Dashing", sfd).
listed(hextech_anomaly, "Hextech Anomaly", sfd).
listed(jayce_man_of_progress, "Jayce, Man of Progress", sfd).
listed(ornn_forge_god, "Ornn, Forge God", sfd).
listed(world_atlas, "World Atlas", sfd).
listed(premonition, "Premonition", sfd).
listed(renata_glasc_mastermind, "Renata Glasc, Mastermind", sfd).
listed(rumble_scrapper, "Rumble, Scrapper", sfd).
listed(the_zero_drive, "The Zero Drive", sfd).
listed(buhru_captain, "Buhru Captain", sfd).
listed(combat_chef, "Combat Chef", sfd).
listed(dauntless_vanguard, "Dauntless Vanguard", sfd).
listed(direwing, "Direwing", sfd).
listed(dorans_blade, "Doran's Blade", sfd).
listed(laurent_bladekeeper, "Laurent Bladekeeper", sfd).
listed(punch_first, "Punch First", sfd).
listed(sea_monkey, "Sea Monkey", sfd).
listed(veteran_poro, "Veteran Poro", sfd).
listed(yordle_explorer, "Yordle Explorer", sfd).
listed(fae_dragon, "Fae Dragon", sfd).
listed(hexdrinker, "Hexdrinker", sfd).
listed(jaull_fish, "Jaull-Fish", sfd).
listed(petricite_monument, "Petricite Monument", sfd).
listed(ruin_runner, "Ruin Runner", sfd).
listed(show_of_strength, "Show of Strength", sfd).
listed(strike_down, "Strike Down", sfd).
listed(warmogs_armor, "Warmog's Armor", sfd).
listed(akshan_mischievous, "Akshan, Mischievous", sfd).
listed(fiora_peerless, "Fiora, Peerless", sfd).
listed(here_to_help, "Here to Help", sfd).
listed(kato_the_arm, "Kato the Arm", sfd).
listed(lucian_merciless, "Lucian, Merciless", sfd).
listed(marching_orders, "Marching Orders", sfd).
listed(trinity_force, "Trinity Force", sfd).
listed(yone_blademaster, "Yone, Blademaster", sfd).
listed(ancient_henge, "Ancient Henge", sfd).
listed(boneshiver, "Boneshiver", sfd).
listed(jax_unrelenting, "Jax, Unrelenting", sfd).
listed(sivir_ambitious, "Sivir, Ambitious", sfd).
listed(black_market_broker, "Black Market Broker", sfd).
listed(called_shot, "Called Shot", sfd).
listed(corrupt_enforcer, "Corrupt Enforcer", sfd).
listed(dorans_ring, "Doran's Ring", sfd).
listed(fae_porter, "Fae Porter", sfd).
listed(loyal_pup, "Loyal Pup", sfd).
listed(master_bingwen, "Master Bingwen", sfd).
listed(overzealous_fan, "Overzealous Fan", sfd).
listed(temptation, "Temptation", sfd).
listed(treasure_hunter, "Treasure Hunter", sfd).
listed(ancient_warmonger, "Ancient Warmonger", sfd).
listed(beast_below, "Beast Below", sfd).
listed(boots_of_swiftness, "Boots of Swiftness", sfd).
listed(cull, "Cull", sfd).
listed(factory_recall, "Factory Recall", sfd).
listed(hard_bargain, "Hard Bargain", sfd).
listed(harpoon_squad, "Harpoon Squad", sfd).
listed(windsinger, "Windsinger", sfd).
listed(edge_of_night, "Edge of Night", sfd).
listed(fizz_trickster, "Fizz, Trickster", sfd).
listed(irelia_graceful, "Irelia, Graceful", sfd).
listed(jae_medarda, "Jae Medarda", sfd).
listed(sivir_mercenary, "Sivir, Mercenary", sfd).
listed(spirit_wheel, "Spirit Wheel", sfd).
listed(switcheroo, "Switcheroo", sfd).
listed(vex_cheerless, "Vex, Cheerless", sfd).
listed(downwell, "Downwell", sfd).
listed(draven_audacious, "Draven, Audacious", sfd).
listed(ezreal_prodigy, "Ezreal, Prodigy", sfd).
listed(last_rites, "Last Rites", sfd).
listed(bonds_of_strength, "Bonds of Strength", sfd).
listed(eminent_benefactor, "Eminent Benefactor", sfd).
listed(eye_of_the_herald, "Eye of the Herald", sfd).
listed(guards, "Guards!", sfd).
listed(honest_broker, "Honest Broker", sfd).
listed(laurent_duelist, "Laurent Duelist", sfd).
listed(royal_guard, "Royal Guard", sfd).
listed(sandshifter, "Sandshifter", sfd).
listed(trusty_ramhound, "Trusty Ramhound", sfd).
listed(zaun_punk, "Zaun Punk", sfd).
listed(b_f_sword, "B.F. Sword", sfd).
listed(blood_money, "Blood Money", sfd).
listed(deathgrip, "Deathgrip", sfd).
listed(drag_under, "Drag Under", sfd).
listed(glasc_mixologist, "Glasc Mixologist", sfd).
listed(rally_the_troops, "Rally the Troops", sfd).
listed(unsung_hero, "Unsung Hero", sfd).
listed(vanguard_armory, "Vanguard Armory", sfd).
listed(altar_of_memories, "Altar of Memories", sfd).
listed(reksai_swarm_queen, "Rek'Sai, Swarm Queen", sfd).
listed(renata_glasc_industrialist, "Renata Glasc, Industrialist", sfd).
listed(sacred_shears, "Sacred Shears", sfd).
listed(soraka_wanderer, "Soraka, Wanderer", sfd).
listed(trove_golem, "Trove Golem", sfd).
listed(undertitan, "Undertitan", sfd).
listed(xin_zhao_vigilant, "Xin Zhao, Vigilant", sfd).
listed(azir_sovereign, "Azir, Sovereign", sfd).
listed(blade_of_the_ruined_king, "Blade of the Ruined King", sfd).
listed(corina_veraza, "Corina Veraza", sfd).
listed(fiora_worthy, "Fiora, Worthy", sfd).
listed(rumble_mechanized_menace, "Rumble, Mechanized Menace", sfd).
listed(danger_zone, "Danger Zone", sfd).
listed(lucian_purifier, "Lucian, Purifier", sfd).
listed(relentless_pursuit, "Relentless Pursuit", sfd).
listed(draven_glorious_executioner, "Draven, Glorious Executioner", sfd).
listed(spinning_axe, "Spinning Axe", sfd).
listed(reksai_void_burrower, "Rek'Sai, Void Burrower", sfd).
listed(void_rush, "Void Rush", sfd).
listed(ornn_fire_below_the_mountain, "Ornn, Fire Below the Mountain", sfd).
listed(forgefire_cape, "Forgefire Cape", sfd).
listed(rabadons_deathcrown, "Rabadon's Deathcrown", sfd).
listed(shurelyas_requiem, "Shurelya's Requiem", sfd).
listed(jax_grandmaster_at_arms, "Jax, Grandmaster at Arms", sfd).
listed(counter_strike, "Counter Strike", sfd).
listed(irelia_blade_dancer, "Irelia, Blade Dancer", sfd).
listed(defiant_dance, "Defiant Dance", sfd).
listed(azir_emperor_of_the_sands, "Azir, Emperor of the Sands", sfd).
listed(arise, "Arise!", sfd).
listed(ezreal_prodigal_explorer, "Ezreal, Prodigal Explorer", sfd).
listed(arcane_shift, "Arcane Shift", sfd).
listed(renata_glasc_chem_baroness, "Renata Glasc, Chem-Baroness", sfd).
listed(hostile_takeover, "Hostile Takeover", sfd).
listed(sivir_battle_mistress, "Sivir, Battle Mistress", sfd).
listed(on_the_hunt, "On the Hunt", sfd).
listed(fiora_grand_duelist, "Fiora, Grand Duelist", sfd).
listed(riposte, "Riposte", sfd).
listed(emperors_dais, "Emperor's Dais", sfd).
listed(forge_of_the_fluft, "Forge of the Fluft", sfd).
listed(forgotten_monument, "Forgotten Monument", sfd).
listed(hall_of_legends, "Hall of Legends", sfd).
listed(marai_spire, "Marai Spire", sfd).
listed(minefield, "Minefield", sfd).
listed(ornns_forge, "Ornn's Forge", sfd).
listed(power_nexus, "Power Nexus", sfd).
listed(ravenbloom_conservatory, "Ravenbloom Conservatory", sfd).
listed(rockfall_path, "Rockfall Path", sfd).
listed(seat_of_power, "Seat of Power", sfd).
listed(sunken_temple, "Sunken Temple", sfd).
listed(the_papertree, "The Papertree", sfd).
listed(treasure_hoard, "Treasure Hoard", sfd).
listed(veiled_temple, "Veiled Temple", sfd).
listed(gold, "Gold", sfd).
listed(arena_kingpin, "Arena Kingpin", unl).
listed(inferna, "Inferna", unl).
listed(mischievous_marai, "Mischievous Marai", unl).
listed(prepared_neophyte, "Prepared Neophyte", unl).
listed(revna_the_lorekeeper, "Revna the Lorekeeper", unl).
listed(sharkling, "Sharkling", unl).
listed(smite, "Smite", unl).
listed(towering_pairofant, "Towering Pairofant", unl).
listed(upstage_comedy, "Upstage Comedy", unl).
listed(vault_breaker, "Vault Breaker", unl).
listed(fresh_beans, "Fresh Beans", unl).
listed(lord_broadmane, "Lord Broadmane", unl).
listed(lotus_trap, "Lotus Trap", unl).
listed(monster_harpoon, "Monster Harpoon", unl).
listed(right_of_conquest, "Right of Conquest", unl).
listed(scorchclaw, "Scorchclaw", unl).
listed(square_up, "Square Up", unl).
listed(yeti_brawler, "Yeti Brawler", unl).
listed(blighted_battleaxe, "Blighted Battleaxe", unl).
listed(dancing_grenade, "Dancing Grenade", unl).
listed(grim_apothecary, "Grim Apothecary", unl).
listed(jhin_murderous_artist, "Jhin, Murderous Artist", unl).
listed(katarina_reckless, "Katarina, Reckless", unl).
listed(rengar_unseen, "Rengar, Unseen", unl).
listed(undying_legion, "Undying Legion", unl).
listed(xerath_freed, "Xerath, Freed", unl).
listed(inviolus_vox, "Inviolus Vox", unl).
listed(pyke_dockside_butcher, "Pyke, Dockside Butcher", unl).
listed(red_brambleback, "Red Brambleback", unl).
listed(vi_hotheaded, "Vi, Hotheaded", unl).
listed(combat_experience, "Combat Experience", unl).
listed(double_trouble, "Double Trouble", unl).
listed(frisky_hunter, "Frisky Hunter", unl).
listed(herald_of_spring, "Herald of Spring", unl).
listed(monch, "Monch", unl).
listed(mutated_mouser, "Mutated Mouser", unl).
listed(shadow_watcher, "Shadow Watcher", unl).
listed(skyward_strike, "Skyward Strike", unl).
listed(soul_sword, "Soul Sword", unl).
listed(wuju_apprentice, "Wuju Apprentice", unl).
listed(allay_eager_admirer, "Allay, Eager Admirer", unl).
listed(back_off, "Back Off", unl).
listed(enthusiastic_promoter, "Enthusiastic Promoter", unl).
listed(flurry_of_feathers, "Flurry of Feathers", unl).
listed(forgotten_signpost, "Forgotten Signpost", unl).
listed(friendship, "Friendship", unl).
listed(mosstomper, "Mosstomper", unl).
listed(trevor_snoozebottom, "Trevor Snoozebottom", unl).
listed(honeyfruit, "Honeyfruit", unl).
listed(iascylla, "Iascylla", unl).
listed(ivern_nurturer, "Ivern, Nurturer", unl).
listed(nami_headstrong, "Nami, Headstrong", unl).
listed(scuttle_crab, "Scuttle Crab", unl).
listed(tricksy_tentacles, "Tricksy Tentacles", unl).
listed(vex_mocking, "Vex, Mocking", unl).
listed(yuumi_magical_cat, "Yuumi, Magical Cat", unl).
listed(alpha_wildclaw, "Alpha Wildclaw", unl).
listed(lillia_protector_of_dreams, "Lillia, Protector of Dreams", unl).
listed(master_yi_unstoppable, "Master Yi, Unstoppable", unl).
listed(vilemaw, "Vilemaw", unl).
listed(downstage_dramatics, "Downstage Dramatics", unl).
listed(dramatic_visionary, "Dramatic Visionary", unl).
listed(eclipse, "Eclipse", unl).
listed(fate_weaver, "Fate Weaver", unl).
listed(icevale_archer, "Icevale Archer", unl).
listed(moonlight_affliction, "Moonlight Affliction", unl).
listed(ruined_rex, "Ruined Rex", unl).
listed(spectral_centaur, "Spectral Centaur", unl).
listed(sprite_burst, "Sprite Burst", unl).
listed(turn_to_dust, "Turn to Dust", unl).
listed(chakram_dancer, "Chakram Dancer", unl).
listed(crescent_strike, "Crescent Strike", unl).
listed(deadly_flourish, "Deadly Flourish", unl).
listed(frigid_jewel, "Frigid Jewel", unl).
listed(gustwalker, "Gustwalker", unl).
listed(petal_pixie, "Petal Pixie", unl).
listed(soul_shepherd, "Soul Shepherd", unl).
listed(sprite_fountain, "Sprite Fountain", unl).
listed(diana_lunari, "Diana, Lunari", unl).
listed(hwei_brooding_painter, "Hwei, Brooding Painter", unl).
listed(keeper_of_masks, "Keeper of Masks", unl).
listed(lillia_fae_fawn, "Lillia, Fae Fawn", unl).
listed(smoke_and_mirrors, "Smoke and Mirrors", unl).
listed(sprite_queen, "Sprite Queen", unl).
listed(sumpworks_map, "Sumpworks Map", unl).
listed(zilean_time_mage, "Zilean, Time Mage", unl).
listed(blue_sentinel, "Blue Sentinel", unl).
listed(gutter_palace, "Gutter Palace", unl).
listed(jhin_meticulous_killer, "Jhin, Meticulous Killer", unl).
listed(leblanc_everywhere_at_once, "LeBlanc, Everywhere at Once", unl).
listed(concentrate, "Concentrate", unl).
listed(demacian_diplomat, "Demacian Diplomat", unl).
listed(dragonsoul_sage, "Dragonsoul Sage", unl).
listed(gemhand_hunter, "Gemhand Hunter", unl).
listed(grim_resolve, "Grim Resolve", unl).
listed(hunters_machete, "Hunter's Machete", unl).
listed(kinkou_initiate, "Kinkou Initiate", unl).
listed(targonian_visionary, "Targonian Visionary", unl).
listed(towering_combatant, "Towering Combatant", unl).
listed(voracious_gromp, "Voracious Gromp", unl).
listed(call_to_battle, "Call to Battle", unl).
listed(crowd_favorite, "Crowd Favorite", unl).
listed(disposal_order, "Disposal Order", unl).
listed(gentle_gemdragon, "Gentle Gemdragon", unl).
listed(imposing_challenger, "Imposing Challenger", unl).
listed(repulse, "Repulse", unl).
listed(stare_down, "Stare Down", unl).
listed(wily_newtfish, "Wily Newtfish", unl).
listed(blood_rose, "Blood Rose", unl).
listed(clash_of_giants, "Clash of Giants", unl).
listed(determined_sentry, "Determined Sentry", unl).
listed(irresistible_faefolk, "Irresistible Faefolk", unl).
listed(master_yi_tempered, "Master Yi, Tempered", unl).
listed(nidalee_cat_form, "Nidalee, Cat Form", unl).
listed(nilah_joyful_ascetic, "Nilah, Joyful Ascetic", unl).
listed(poppy_paragon, "Poppy, Paragon", unl).
listed(arachnoid_horror, "Arachnoid Horror", unl).
listed(elder_dragon, "Elder Dragon", unl).
listed(khazix_evolving_hunter, "Kha'Zix, Evolving Hunter", unl).
listed(rengar_trophy_hunter, "Rengar, Trophy Hunter", unl).
listed(bewitching_spirit, "Bewitching Spirit", unl).
listed(crescent_guardian, "Crescent Guardian", unl).
listed(evershade_stalker, "Evershade Stalker", unl).
listed(isolate, "Isolate", unl).
listed(lunar_boon, "Lunar Boon", unl).
listed(megatusk, "Megatusk", unl).
listed(mister_root, "Mister Root", unl).
listed(star_crossed, "Star-Crossed", unl).
listed(vicious_snapjaws, "Vicious Snapjaws", unl).
listed(walking_roost, "Walking Roost", unl).
listed(abandon, "Abandon", unl).
listed(angler_beast, "Angler Beast", unl).
listed(blast_cone, "Blast Cone", unl).
listed(existential_dread, "Existential Dread", unl).
listed(insightful_investigator, "Insightful Investigator", unl).
listed(scryers_bloom, "Scryer's Bloom", unl).
listed(sinister_poro, "Sinister Poro", unl).
listed(the_list, "The List", unl).
listed(bone_skewer, "Bone Skewer", unl).
listed(conscription, "Conscription", unl).
listed(evelynn_entrancing, "Evelynn, Entrancing", unl).
listed(heedless_resurrection, "Heedless Resurrection", unl).
listed(khazix_mutating_horror, "Kha'Zix, Mutating Horror", unl).
listed(maduli_the_gatekeeper, "Maduli the Gatekeeper", unl).
listed(pyke_returned, "Pyke, Returned", unl).
listed(syndra_transcendent, "Syndra, Transcendent", unl).
listed(baron_nashor, "Baron Nashor", unl).
listed(cursed_sarcophagus, "Cursed Sarcophagus", unl).
listed(diana_no_longer_human, "Diana, No Longer Human", unl).
listed(vex_apathetic, "Vex, Apathetic", unl).
listed(bandle_soldier, "Bandle Soldier", unl).
listed(black_rose_dignitary, "Black Rose Dignitary", unl).
listed(carrion_dredger, "Carrion Dredger", unl).
listed(crimson_pigeons, "Crimson Pigeons", unl).
listed(heroic_charge, "Heroic Charge", unl).
listed(loyal_poro, "Loyal Poro", unl).
listed(scrutinizing_sergeant, "Scrutinizing Sergeant", unl).
listed(shepherds_heirloom, "Shepherd's Heirloom", unl).
listed(soul_harvest, "Soul Harvest", unl).
listed(ultrasoft_poro, "Ultrasoft Poro", unl).
listed(divining_shells, "Divining Shells", unl).
listed(enthralling_protector, "Enthralling Protector", unl).
listed(mageseeker_investigator, "Mageseeker Investigator", unl).
listed(safety_inspector, "Safety Inspector", unl).
listed(shadows_call, "Shadow's Call", unl).
listed(stalking_wolf, "Stalking Wolf", unl).
listed(starhound, "Starhound", unl).
listed(undying_loyalty, "Undying Loyalty", unl).
listed(ashe_focused, "Ashe, Focused", unl).
listed(atakhan, "Atakhan", unl).
listed(galio_indefatigable, "Galio, Indefatigable", unl).
listed(leblanc_fragmented, "LeBlanc, Fragmented", unl).
listed(sacrifice, "Sacrifice", unl).
listed(shard_of_undoing, "Shard of Undoing", unl).
listed(tactical_retreat, "Tactical Retreat", unl).
listed(vi_peacekeeper, "Vi, Peacekeeper", unl).
listed(ivern_friend_to_all, "Ivern, Friend to All", unl).
listed(poppy_defender_of_the_meek, "Poppy, Defender of the Meek", unl).
listed(rift_herald, "Rift Herald", unl).
listed(the_ruination, "The Ruination", unl).
listed(jhin_virtuoso, "Jhin, Virtuoso", unl).
listed(curtain_call, "Curtain Call", unl).
listed(rengar_pridestalker, "Rengar, Pridestalker", unl).
listed(thrill_of_the_hunt, "Thrill of the Hunt", unl).
listed(pyke_bloodharbor_ripper, "Pyke, Bloodharbor Ripper", unl).
listed(death_from_below, "Death from Below", unl).
listed(vi_piltover_enforcer, "Vi, Piltover Enforcer", unl).
listed(hextech_gauntlets, "Hextech Gauntlets", unl).
listed(lillia_bashful_bloom, "Lillia, Bashful Bloom", unl).
listed(lilting_lullaby, "Lilting Lullaby", unl).
listed(master_yi_wuju_master, "Master Yi, Wuju Master", unl).
listed(alpha_strike, "Alpha Strike", unl).
listed(vex_gloomist, "Vex, Gloomist", unl).
listed(shadow, "Shadow", unl).
listed(ivern_green_father, "Ivern, Green Father", unl).
listed(daisy, "Daisy!", unl).
listed(diana_scorn_of_the_moon, "Diana, Scorn of the Moon", unl).
listed(moonfall, "Moonfall", unl).
listed(leblanc_deceiver, "LeBlanc, Deceiver", unl).
listed(mirror_image, "Mirror Image", unl).
listed(khazix_voidreaver, "Kha'Zix, Voidreaver", unl).
listed(void_assault, "Void Assault", unl).
listed(poppy_keeper_of_the_hammer, "Poppy, Keeper of the Hammer", unl).
listed(keepers_verdict, "Keeper's Verdict", unl).
listed(abandoned_hall, "Abandoned Hall", unl).
listed(altar_of_blood, "Altar of Blood", unl).
listed(amateur_recital, "Amateur Recital", unl).
listed(black_flame_altar, "Black Flame Altar", unl).
listed(dusk_rose_lab, "Dusk Rose Lab", unl).
listed(forbidding_waste, "Forbidding Waste", unl).
listed(forgotten_library, "Forgotten Library", unl).
listed(frozen_fortress, "Frozen Fortress", unl).
listed(gardens_of_becoming, "Gardens of Becoming", unl).
listed(rippers_bay, "Ripper's Bay", unl).
listed(star_spring, "Star Spring", unl).
listed(the_academy, "The Academy", unl).
listed(trapping_grounds, "Trapping Grounds", unl).
listed(valley_of_idols, "Valley of Idols", unl).
listed(vaults_of_helia, "Vaults of Helia", unl).
listed(baron_pit, "Baron Pit", unl).
listed(bird, "Bird", unl).
listed(brush, "Brush", unl).
listed(reflection, "Reflection", unl).
listed(baccai_sandspinner, "Baccai Sandspinner", ven).
listed(blade_twirler, "Blade Twirler", ven).
listed(brittle_steel, "Brittle Steel", ven).
listed(dune_surfer, "Dune Surfer", ven).
listed(forsaken_baccai, "Forsaken Baccai", ven).
listed(oasis_raider, "Oasis Raider", ven).
listed(punching_poro, "Punching Poro", ven).
listed(ruthless_strike, "Ruthless Strike", ven).
listed(baccai_reaper, "Baccai Reaper", ven).
listed(consuming_curse, "Consuming Curse", ven).
listed(pendulum_blade, "Pendulum Blade", ven).
listed(perfect_execution, "Perfect Execution", ven).
listed(shadow_assassin, "Shadow Assassin", ven).
listed(shadow_fiend, "Shadow Fiend", ven).
listed(decree_of_rage, "Decree of Rage", ven).
listed(eclipse_dragon, "Eclipse Dragon", ven).
listed(morgana_vindictive, "Morgana, Vindictive", ven).
listed(rage_amplifier, "Rage Amplifier", ven).
listed(renekton_rage_fueled, "Renekton, Rage Fueled", ven).
listed(twilight_reveler, "Twilight Reveler", ven).
listed(akali_deadly_weapon, "Akali, Deadly Weapon", ven).
listed(endless_riches, "Endless Riches", ven).
listed(zed_from_the_shadows, "Zed, From the Shadows", ven).
listed(affectionate_poro, "Affectionate Poro", ven).
listed(esteemed_hierophant, "Esteemed Hierophant", ven).
listed(field_musicians, "Field Musicians", ven).
listed(hand_hammer, "Hand Hammer", ven).
listed(mournful_witness, "Mournful Witness", ven).
listed(ol_poro, "Ol' Poro", ven).
listed(serene_ascetic, "Serene Ascetic", ven).
listed(twilight_shroud, "Twilight Shroud", ven).
listed(frostcoat_mother, "Frostcoat Mother", ven).
listed(pakaa_protector, "Pakaa Protector", ven).
listed(resonating_strike, "Resonating Strike", ven).
listed(sanction, "Sanction", ven).
listed(sandstone_chimera, "Sandstone Chimera", ven).
listed(tomb_raider_barbara, "Tomb-Raider Barbara", ven).
listed(akali_silent, "Akali, Silent", ven).
listed(crumbling_sands, "Crumbling Sands", ven).
listed(decree_of_focus, "Decree of Focus", ven).
listed(riven_shattered, "Riven, Shattered", ven).
listed(shen_scourge_of_shadows, "Shen, Scourge of Shadows", ven).
listed(steel_paws, "Steel Paws", ven).
listed(astral_heron, "Astral Heron", ven).
listed(helm_of_suppression, "Helm of Suppression", ven).
listed(nasus_ascended, "Nasus, Ascended", ven).
listed(apprentice_mage, "Apprentice Mage", ven).
listed(cloud_drake, "Cloud Drake", ven).
listed(dredge_up, "Dredge Up", ven).
listed(grumpy_rockbear, "Grumpy Rockbear", ven).
listed(iterative_design, "Iterative Design", ven).
listed(mesmerize, "Mesmerize", ven).
listed(otterpus, "Otterpus", ven).
listed(questionable_tome, "Questionable Tome", ven).
listed(applied_researchers, "Applied Researchers", ven).
listed(clairvoyance, "Clairvoyance", ven).
listed(covert_informant, "Covert Informant", ven).
listed(patched_porobot, "Patched Porobot", ven).
listed(shock_blast, "Shock Blast", ven).
listed(sky_cruiser, "Sky Cruiser", ven).
listed(decree_of_insight, "Decree of Insight", ven).
listed(hextech_formula, "Hextech Formula", ven).
listed(nasus_guardian_of_knowledge, "Nasus, Guardian of Knowledge", ven).
listed(plaza_guardian, "Plaza Guardian", ven).
listed(swain_visionary, "Swain, Visionary", ven).
listed(temporal_breach, "Temporal Breach", ven).
listed(bottled_constellation, "Bottled Constellation", ven).
listed(jayce_brilliant_inventor, "Jayce, Brilliant Inventor", ven).
listed(mel_newly_awakened, "Mel, Newly Awakened", ven).
listed(brutal_hunter, "Brutal Hunter", ven).
listed(fretful_feline, "Fretful Feline", ven).
listed(guttural_roar, "Guttural Roar", ven).
listed(jagged_cutlass, "Jagged Cutlass", ven).
listed(legion_marauder, "Legion Marauder", ven).
listed(platewyrm_egg, "Platewyrm Egg", ven).
listed(repair_specialist, "Repair Specialist", ven).
listed(tools_of_empire, "Tools of Empire", ven).
listed(baccai_witherclaw, "Baccai Witherclaw", ven).
listed(dame_the_despoiler, "Dame the Despoiler", ven).
listed(noxian_demolitionist, "Noxian Demolitionist", ven).
listed(onslaught, "Onslaught", ven).
listed(profiteer, "Profiteer", ven).
listed(rampage, "Rampage", ven).
listed(ambessa_the_wolf, "Ambessa, The Wolf", ven).
listed(decree_of_strength, "Decree of Strength", ven).
listed(gangplank_naval, "Gangplank, Naval", ven).
listed(hextech_disc, "Hextech Disc", ven).
listed(jayce_hammer_in_hand, "Jayce, Hammer in Hand", ven).
listed(wild_claw, "Wild Claw", ven).
listed(cataclysmic_duel, "Cataclysmic Duel", ven).
listed(corrupted_dragon, "Corrupted Dragon", ven).
listed(renekton_brute, "Renekton, Brute", ven).
listed(kinkou_lifeblade, "Kinkou Lifeblade", ven).
listed(mask_mother, "Mask Mother", ven).
listed(shadow_order_disciple, "Shadow Order Disciple", ven).
listed(shadowblade_lurker, "Shadowblade Lurker", ven).
listed(spiderling, "Spiderling", ven).
listed(stargazer, "Stargazer", ven).
listed(tornado_warrior, "Tornado Warrior", ven).
listed(up_from_the_deep, "Up from the Deep", ven).
listed(gust_monk, "Gust Monk", ven).
listed(ravenbloom_prefect, "Ravenbloom Prefect", ven).
listed(shadows_of_the_past, "Shadows of the Past", ven).
listed(tail_cloaked_matriarch, "Tail-Cloaked Matriarch", ven).
listed(twilight_step, "Twilight Step", ven).
listed(wind_and_ghosts, "Wind and Ghosts", ven).
listed(decree_of_discord, "Decree of Discord", ven).
listed(forgotten_relic, "Forgotten Relic", ven).
listed(illaoi_prophet_of_the_great_kraken, "Illaoi, Prophet of the Great Kraken", ven).
listed(mel_defiant_soul, "Mel, Defiant Soul", ven).
listed(minah_swiftfoot, "Minah Swiftfoot", ven).
listed(zed_without_a_sound, "Zed, Without a Sound", ven).
listed(kennen_storm_of_shuriken, "Kennen, Storm of Shuriken", ven).
listed(kharox, "Kharox", ven).
listed(ocean_drake, "Ocean Drake", ven).
listed(dragon_form, "Dragon Form", ven).
listed(disciple_of_shen, "Disciple of Shen", ven).
listed(horns_of_the_dragon, "Horns of the Dragon", ven).
listed(keeper_of_law, "Keeper of Law", ven).
listed(masa_crashing_thunder, "Masa, Crashing Thunder", ven).
listed(reluctant_leader, "Reluctant Leader", ven).
listed(solari_sunhawk, "Solari Sunhawk", ven).
listed(soulspinner, "Soulspinner", ven).
listed(escaped_grayback, "Escaped Grayback", ven).
listed(hungry_wolf, "Hungry Wolf", ven).
listed(ki_barrier, "Ki Barrier", ven).
listed(lacerate, "Lacerate", ven).
listed(noxian_emissary, "Noxian Emissary", ven).
listed(sacred_protector, "Sacred Protector", ven).
listed(aurok_general, "Aurok General", ven).
listed(decree_of_unity, "Decree of Unity", ven).
listed(fallen_feline, "Fallen Feline", ven).
listed(glowstone, "Glowstone", ven).
listed(kayle_justified, "Kayle, Justified", ven).
listed(kennen_keeper_of_balance, "Kennen, Keeper of Balance", ven).
listed(ambessa_respected_and_feared, "Ambessa, Respected and Feared", ven).
listed(shady_spectacles, "Shady Spectacles", ven).
listed(shen_leader_of_the_kinkou_order, "Shen, Leader of the Kinkou Order", ven).
listed(akali_rogue_assassin, "Akali, Rogue Assassin", ven).
listed(shuriken_flip, "Shuriken Flip", ven).
listed(renekton_butcher_of_the_sands, "Renekton, Butcher of the Sands", ven).
listed(dominus, "Dominus", ven).
listed(zed_master_of_shadows, "Zed, Master of Shadows", ven).
listed(death_mark, "Death Mark", ven).
listed(nasus_curator_of_the_sands, "Nasus, Curator of the Sands", ven).
listed(siphoning_strike, "Siphoning Strike", ven).
listed(shen_eye_of_twilight, "Shen, Eye of Twilight", ven).
listed(shadow_dash, "Shadow Dash", ven).
listed(jayce_defender_of_tomorrow, "Jayce, Defender of Tomorrow", ven).
listed(acceleration_gate, "Acceleration Gate", ven).
listed(mel_souls_reflection, "Mel, Soul's Reflection", ven).
listed(rebuttal, "Rebuttal", ven).
listed(ambessa_matriarch_of_war, "Ambessa, Matriarch of War", ven).
listed(public_execution, "Public Execution", ven).
listed(kennen_heart_of_the_tempest, "Kennen, Heart of the Tempest", ven).
listed(lightning_rush, "Lightning Rush", ven).
listed(dragon_roost, "Dragon Roost", ven).
listed(heisho_shell_of_the_world, "Heisho, Shell of the World", ven).
listed(kinkou_temple, "Kinkou Temple", ven).
listed(mystic_vortex, "Mystic Vortex", ven).
listed(piltovan_forge, "Piltovan Forge", ven).
listed(protective_sands, "Protective Sands", ven).
listed(risen_altar, "Risen Altar", ven).
listed(sandswept_tomb, "Sandswept Tomb", ven).
listed(shadow_temple, "Shadow Temple", ven).
listed(threshold_of_the_gray, "Threshold of the Gray", ven).
listed(amateur_demolitionist, "Amateur Demolitionist", rad).
listed(banner_of_conquest, "Banner of Conquest", rad).
listed(bilgewater_tracker, "Bilgewater Tracker", rad).
listed(brawl, "Brawl", rad).
listed(lingering_animus, "Lingering Animus", rad).
listed(scorched_earth, "Scorched Earth", rad).
listed(rally_for_war, "Rally for War", rad).
listed(war_scout, "War Scout", rad).
listed(antagonistic_apparatus, "Antagonistic Apparatus", rad).
listed(forbidden_technique, "Forbidden Technique", rad).
listed(incorrigible_construct, "Incorrigible Construct", rad).
listed(runeblade_anvil, "Runeblade Anvil", rad).
listed(lost_to_the_sands, "Lost to the Sands", rad).
listed(shimmering_swimmer, "Shimmering Swimmer", rad).
listed(akali_brash, "Akali, Brash", rad).
listed(coalesced_energy, "Coalesced Energy", rad).
listed(detonation_amplifier, "Detonation Amplifier", rad).
listed(drakehound_packmaster, "Drakehound Packmaster", rad).
listed(firebrand_raider, "Firebrand Raider", rad).
listed(mordekaiser_twice_slain, "Mordekaiser, Twice Slain", rad).
listed(ekko_revolutionary, "Ekko, Revolutionary", rad).
listed(whirling_twirligig, "Whirling Twirligig", rad).
listed(ziggs_short_fused, "Ziggs, Short-Fused", rad).
listed(blossoming_dreamroot, "Blossoming Dreamroot", rad).
listed(consult_the_heavens, "Consult the Heavens", rad).
listed(entrenched_boar, "Entrenched Boar", rad).
listed(iridescent_avian, "Iridescent Avian", rad).
listed(ki_burst, "Ki Burst", rad).
listed(life_from_stone, "Life from Stone", rad).
listed(sanctum_conservator, "Sanctum Conservator", rad).
listed(stoic_ferryman, "Stoic Ferryman", rad).
listed(battle_preparations, "Battle Preparations", rad).
listed(command_attack, "Command: Attack", rad).
listed(hunker_down, "Hunker Down", rad).
listed(invigorating_bloom, "Invigorating Bloom", rad).
listed(storm_raptor, "Storm Raptor", rad).
listed(watchful_curator, "Watchful Curator", rad).
listed(ahri_confident, "Ahri, Confident", rad).
listed(ephemeral_ward, "Ephemeral Ward", rad).
listed(heartening_soul, "Heartening Soul", rad).
listed(hush, "Hush", rad).
listed(orianna_exquisite, "Orianna, Exquisite", rad).
listed(riven_broken_blade, "Riven, Broken Blade", rad).
listed(hunting_blind, "Hunting Blind", rad).
listed(ksante_dauntless, "K'Sante, Dauntless", rad).
listed(resplendent_rostrum, "Resplendent Rostrum", rad).
listed(fanfare, "Fanfare", rad).
listed(high_note, "High Note", rad).
listed(industrious_mechsmith, "Industrious Mechsmith", rad).
listed(mysterious_chronomancer, "Mysterious Chronomancer", rad).
listed(parallel_convergence, "Parallel Convergence", rad).
listed(resource_extractor, "Resource Extractor", rad).
listed(strigian_oracle, "Strigian Oracle", rad).
listed(trinket_peddler, "Trinket Peddler", rad).
listed(clanging_sentry, "Clanging Sentry", rad).
listed(improvised_projectile, "Improvised Projectile", rad).
listed(piltovan_guidebot, "Piltovan Guidebot", rad).
listed(riptide_mage, "Riptide Mage", rad).
listed(supernova, "Supernova", rad).
listed(the_empyrean, "The Empyrean", rad).
listed(ekko_ingenious, "Ekko, Ingenious", rad).
listed(gravity_field, "Gravity Field", rad).
listed(kaisa_rebel, "Kai'Sa, Rebel", rad).
listed(scrutinizing_scope, "Scrutinizing Scope", rad).
listed(seraphine_inspiring, "Seraphine, Inspiring", rad).
listed(spirit_of_the_forge, "Spirit of the Forge", rad).
listed(clocktower_guardian, "Clocktower Guardian", rad).
listed(orianna_mechanical_marvel, "Orianna, Mechanical Marvel", rad).
listed(zero_point_inflection, "Zero Point Inflection", rad).
listed(hold_em, "Hold 'Em", rad).
listed(nazuman_ntofo, "Nazuman Ntofo", rad).
listed(overloaded_traveler, "Overloaded Traveler", rad).
listed(pillaged_armory, "Pillaged Armory", rad).
listed(raving_witness, "Raving Witness", rad).
listed(skystrike_squadron, "Skystrike Squadron", rad).
listed(sneaky_zeebles, "Sneaky Zeebles", rad).
listed(wrath_of_the_freljord, "Wrath of the Freljord", rad).
listed(armored_tusker, "Armored Tusker", rad).
listed(avalanche, "Avalanche", rad).
listed(bloodscent_swarm, "Bloodscent Swarm", rad).
listed(elnuk_herd, "Elnuk Herd", rad).
listed(primordial_roar, "Primordial Roar", rad).
listed(stalwart_goatherd, "Stalwart Goatherd", rad).
listed(cataclysm, "Cataclysm", rad).
listed(graves_blasting_through, "Graves, Blasting Through", rad).
listed(ksante_courageous, "K'Sante, Courageous", rad).
listed(portable_portal, "Portable Portal", rad).
listed(staunch_survivor, "Staunch Survivor", rad).
listed(titanic_shrine, "Titanic Shrine", rad).
listed(evelynn_consuming, "Evelynn, Consuming", rad).
listed(jarvan_iv_martial_paragon, "Jarvan IV, Martial Paragon", rad).
listed(seraphic_wyvern, "Seraphic Wyvern", rad).
listed(disposal_expert, "Disposal Expert", rad).
listed(explosimian, "Explosimian", rad).
listed(momentary_companion, "Momentary Companion", rad).
listed(satchel_charge, "Satchel Charge", rad).
listed(siren_of_the_shallows, "Siren of the Shallows", rad).
listed(sirens_song, "Siren's Song", rad).
listed(suave_negotiator, "Suave Negotiator", rad).
listed(the_waters_wage, "The Waters' Wage", rad).
listed(an_offer_you_cant_refuse, "An Offer You Can't Refuse", rad).
listed(demon_shade, "Demon Shade", rad).
listed(gutter_guardian, "Gutter Guardian", rad).
listed(pitiless_stalker, "Pitiless Stalker", rad).
listed(reckless_innovator, "Reckless Innovator", rad).
listed(the_good_stuff, "The Good Stuff", rad).
listed(bedeviling_stranger, "Bedeviling Stranger", rad).
listed(bushwhack_trap, "Bushwhack Trap", rad).
listed(evelynn_in_control, "Evelynn, In Control", rad).
listed(lulu_whimsical, "Lulu, Whimsical", rad).
listed(mechanical_bandit, "Mechanical Bandit", rad).
listed(ziggs_explosive, "Ziggs, Explosive", rad).
listed(angler_wyrm, "Angler Wyrm", rad).
listed(riven_deserter, "Riven, Deserter", rad).
listed(transpositionist, "Transpositionist", rad).
listed(concert_poster, "Concert Poster", rad).
listed(for_demacia, "For Demacia!", rad).
listed(herald_of_the_emperor, "Herald of the Emperor", rad).
listed(hunting_dog, "Hunting Dog", rad).
listed(meticulous_restorationist, "Meticulous Restorationist", rad).
listed(one_two_punch, "One-Two Punch", rad).
listed(party_crasher, "Party Crasher", rad).
listed(protectors_shield, "Protector's Shield", rad).
listed(burn_away, "Burn Away", rad).
listed(dune_devourer, "Dune Devourer", rad).
listed(mournful_spirit, "Mournful Spirit", rad).
listed(rousing_display, "Rousing Display", rad).
listed(steadfast_outrider, "Steadfast Outrider", rad).
listed(trifarian_captain, "Trifarian Captain", rad).
listed(battlefield_armorer, "Battlefield Armorer", rad).
listed(demacian_illuminators, "Demacian Illuminators", rad).
listed(heimerdinger_academy_instructor, "Heimerdinger, Academy Instructor", rad).
listed(jarvan_iv_royal_heir, "Jarvan IV, Royal Heir", rad).
listed(raucous_anthem, "Raucous Anthem", rad).
listed(remember_the_fallen, "Remember the Fallen", rad).
listed(dockside_lock_up, "Dockside Lock-Up", rad).
listed(mordekaiser_dominating, "Mordekaiser, Dominating", rad).
listed(seraphine_not_alone, "Seraphine, Not Alone", rad).
listed(ekko_boy_who_shattered_time, "Ekko, Boy Who Shattered Time", rad).
listed(chronobreak, "Chronobreak", rad).
listed(ziggs_hexplosives_expert, "Ziggs, Hexplosives Expert", rad).
listed(hexplosive_minefield, "Hexplosive Minefield", rad).
listed(mordekaiser_iron_revenant, "Mordekaiser, Iron Revenant", rad).
listed(realm_of_death, "Realm of Death", rad).
listed(orianna_lady_of_clockwork, "Orianna, Lady of Clockwork", rad).
listed(the_ball, "The Ball", rad).
listed(ksante_pride_of_nazumah, "K'Sante, Pride of Nazumah", rad).
listed(ntofo_strikes, "Ntofo Strikes", rad).
listed(riven_the_exile, "Riven, The Exile", rad).
listed(blade_of_the_exile, "Blade of the Exile", rad).
listed(seraphine_starry_eyed_songstress, "Seraphine, Starry-Eyed Songstress", rad).
listed(encore, "Encore", rad).
listed(evelynn_agonys_embrace, "Evelynn, Agony's Embrace", rad).
listed(last_caress, "Last Caress", rad).
listed(jarvan_iv_exemplar_of_demacia, "Jarvan IV, Exemplar of Demacia", rad).
listed(demacian_standard, "Demacian Standard", rad).
listed(bandle_scouts_academy, "Bandle Scouts' Academy", rad).
listed(black_market, "Black Market", rad).
listed(black_rose_sanctum, "Black Rose Sanctum", rad).
listed(cosmic_vista, "Cosmic Vista", rad).
listed(durand_memorial, "Durand Memorial", rad).
listed(firelights_hideout, "Firelights' Hideout", rad).
listed(hunters_circle, "Hunters' Circle", rad).
listed(packed_amphitheater, "Packed Amphitheater", rad).
listed(rakelstake, "Rakelstake", rad).
listed(ruined_monastery, "Ruined Monastery", rad).
listed(neeko_blending_in, "Neeko, Blending In", rad).
listed(mech, "Mech", token).
listed(sand_soldier, "Sand Soldier", token).
listed(shadow_clone, "Shadow Clone", token).
listed(tentacle, "Tentacle", token).
listed(bomb, "Bomb", token).

% Other names under which a card has been printed or exported.
also_named(kaisa_daughter_of_the_void, "Daughter of the Void").
also_named(volibear_relentless_storm, "Relentless Storm").
also_named(jinx_loose_cannon, "Loose Cannon").
also_named(darius_hand_of_noxus, "Hand of Noxus").
also_named(ahri_nine_tailed_fox, "Nine-Tailed Fox").
also_named(lee_sin_blind_monk, "Blind Monk").
also_named(yasuo_unforgiven, "Unforgiven").
also_named(leona_radiant_dawn, "Radiant Dawn").
also_named(teemo_swift_scout, "Swift Scout").
also_named(viktor_herald_of_the_arcane, "Herald of the Arcane").
also_named(miss_fortune_bounty_hunter, "Bounty Hunter").
also_named(sett_the_boss, "The Boss").
also_named(yi_meditative, "Master Yi, Meditative").
also_named(yi_honed, "Master Yi, Honed").
also_named(annie_dark_child, "Dark Child").
also_named(master_yi_wuju_bladesman, "Wuju Bladesman").
also_named(lux_lady_of_luminosity, "Lady of Luminosity").
also_named(garen_might_of_demacia, "Might of Demacia").
also_named(rumble_mechanized_menace, "Mechanized Menace").
also_named(lucian_purifier, "Purifier").
also_named(draven_glorious_executioner, "Glorious Executioner").
also_named(reksai_void_burrower, "Void Burrower").
also_named(ornn_fire_below_the_mountain, "Fire Below the Mountain").
also_named(jax_grandmaster_at_arms, "Grandmaster at Arms").
also_named(irelia_blade_dancer, "Blade Dancer").
also_named(azir_emperor_of_the_sands, "Emperor of the Sands").
also_named(ezreal_prodigal_explorer, "Prodigal Explorer").
also_named(renata_glasc_chem_baroness, "Chem-Baroness").
also_named(sivir_battle_mistress, "Battle Mistress").
also_named(fiora_grand_duelist, "Grand Duelist").
also_named(jhin_virtuoso, "Virtuoso").
also_named(rengar_pridestalker, "Pridestalker").
also_named(pyke_bloodharbor_ripper, "Bloodharbor Ripper").
also_named(vi_piltover_enforcer, "Piltover Enforcer").
also_named(lillia_bashful_bloom, "Bashful Bloom").
also_named(master_yi_wuju_master, "Wuju Master").
also_named(vex_gloomist, "Gloomist").
also_named(ivern_green_father, "Green Father").
also_named(diana_scorn_of_the_moon, "Scorn of the Moon").
also_named(leblanc_deceiver, "Deceiver").
also_named(khazix_voidreaver, "Voidreaver").
also_named(poppy_keeper_of_the_hammer, "Keeper of the Hammer").
also_named(akali_rogue_assassin, "Rogue Assassin").
also_named(renekton_butcher_of_the_sands, "Butcher of the Sands").
also_named(zed_master_of_shadows, "Master of Shadows").
also_named(nasus_curator_of_the_sands, "Curator of the Sands").
also_named(shen_eye_of_twilight, "Eye of Twilight").
also_named(jayce_defender_of_tomorrow, "Defender of Tomorrow").
also_named(mel_souls_reflection, "Soul's Reflection").
also_named(ambessa_matriarch_of_war, "Matriarch of War").
also_named(kennen_heart_of_the_tempest, "Heart of the Tempest").
also_named(ekko_boy_who_shattered_time, "Boy Who Shattered Time").
also_named(ziggs_hexplosives_expert, "Hexplosives Expert").
also_named(mordekaiser_iron_revenant, "Iron Revenant").
also_named(orianna_lady_of_clockwork, "Lady of Clockwork").
also_named(ksante_pride_of_nazumah, "Pride of Nazumah").
also_named(riven_the_exile, "The Exile").
also_named(seraphine_starry_eyed_songstress, "Starry-Eyed Songstress").
also_named(evelynn_agonys_embrace, "Agony's Embrace").
also_named(jarvan_iv_exemplar_of_demacia, "Exemplar of Demacia").

% The tags, as they are printed.
tag_named(ahri, "Ahri").
tag_named(akali, "Akali").
tag_named(akshan, "Akshan").
tag_named(ambessa, "Ambessa").
tag_named(anivia, "Anivia").
tag_named(annie, "Annie").
tag_named(aphelios, "Aphelios").
tag_named(ashe, "Ashe").
tag_named(azir, "Azir").
tag_named(bandle_city, "Bandle City").
tag_named(bard, "Bard").
tag_named(bilgewater, "Bilgewater").
tag_named(bird, "Bird").
tag_named(blitzcrank, "Blitzcrank").
tag_named(bomb, "Bomb").
tag_named(caitlyn, "Caitlyn").
tag_named(cat, "Cat").
tag_named(darius, "Darius").
tag_named(demacia, "Demacia").
tag_named(demon, "Demon").
tag_named(diana, "Diana").
tag_named(dog, "Dog").
tag_named(dr_mundo, "Dr. Mundo").
tag_named(dragon, "Dragon").
tag_named(draven, "Draven").
tag_named(ekko, "Ekko").
tag_named(elite, "Elite").
tag_named(equipment, "Equipment").
tag_named(evelynn, "Evelynn").
tag_named(ezreal, "Ezreal").
tag_named(fae, "Fae").
tag_named(fiora, "Fiora").
tag_named(fizz, "Fizz").
tag_named(freljord, "Freljord").
tag_named(galio, "Galio").
tag_named(gangplank, "Gangplank").
tag_named(garen, "Garen").
tag_named(graves, "Graves").
tag_named(heimerdinger, "Heimerdinger").
tag_named(hwei, "Hwei").
tag_named(icathia, "Icathia").
tag_named(illaoi, "Illaoi").
tag_named(ionia, "Ionia").
tag_named(irelia, "Irelia").
tag_named(ivern, "Ivern").
tag_named(ixtal, "Ixtal").
tag_named(janna, "Janna").
tag_named(jarvan_iv, "Jarvan IV").
tag_named(jax, "Jax").
tag_named(jayce, "Jayce").
tag_named(jhin, "Jhin").
tag_named(jinx, "Jinx").
tag_named(kaisa, "Kai'Sa").
tag_named(karthus, "Karthus").
tag_named(katarina, "Katarina").
tag_named(kathkan, "Kathkan").
tag_named(kayle, "Kayle").
tag_named(kayn, "Kayn").
tag_named(kennen, "Kennen").
tag_named(khazix, "Kha'Zix").
tag_named(kogmaw, "Kog'Maw").
tag_named(ksante, "K'Sante").
tag_named(leblanc, "LeBlanc").
tag_named(lee_sin, "Lee Sin").
tag_named(leona, "Leona").
tag_named(lillia, "Lillia").
tag_named(lucian, "Lucian").
tag_named(lulu, "Lulu").
tag_named(lux, "Lux").
tag_named(malzahar, "Malzahar").
tag_named(master_yi, "Master Yi").
tag_named(mech, "Mech").
tag_named(mel, "Mel").
tag_named(miss_fortune, "Miss Fortune").
tag_named(mordekaiser, "Mordekaiser").
tag_named(morgana, "Morgana").
tag_named(mount_targon, "Mount Targon").
tag_named(nami, "Nami").
tag_named(nasus, "Nasus").
tag_named(neeko, "Neeko").
tag_named(nidalee, "Nidalee").
tag_named(nilah, "Nilah").
tag_named(nocturne, "Nocturne").
tag_named(noxus, "Noxus").
tag_named(orianna, "Orianna").
tag_named(ornn, "Ornn").
tag_named(piltover, "Piltover").
tag_named(pirate, "Pirate").
tag_named(poppy, "Poppy").
tag_named(poro, "Poro").
tag_named(pyke, "Pyke").
tag_named(qiyana, "Qiyana").
tag_named(recruit, "Recruit").
tag_named(reksai, "Rek'Sai").
tag_named(rell, "Rell").
tag_named(renata_glasc, "Renata Glasc").
tag_named(renekton, "Renekton").
tag_named(rengar, "Rengar").
tag_named(riven, "Riven").
tag_named(rumble, "Rumble").
tag_named(sentinel, "Sentinel").
tag_named(seraphine, "Seraphine").
tag_named(sett, "Sett").
tag_named(shadow_isles, "Shadow Isles").
tag_named(shen, "Shen").
tag_named(shurima, "Shurima").
tag_named(sivir, "Sivir").
tag_named(sona, "Sona").
tag_named(soraka, "Soraka").
tag_named(spider, "Spider").
tag_named(spirit, "Spirit").
tag_named(swain, "Swain").
tag_named(syndra, "Syndra").
tag_named(taric, "Taric").
tag_named(teemo, "Teemo").
tag_named(the_void, "The Void").
tag_named(trifarian, "Trifarian").
tag_named(tryndamere, "Tryndamere").
tag_named(twisted_fate, "Twisted Fate").
tag_named(udyr, "Udyr").
tag_named(vayne, "Vayne").
tag_named(vex, "Vex").
tag_named(vi, "Vi").
tag_named(viktor, "Viktor").
tag_named(volibear, "Volibear").
tag_named(warwick, "Warwick").
tag_named(xerath, "Xerath").
tag_named(xin_zhao, "Xin Zhao").
tag_named(yasuo, "Yasuo").
tag_named(yone, "Yone").
tag_named(yordle, "Yordle").
tag_named(yuumi, "Yuumi").
tag_named(zaun, "Zaun").
tag_named(zed, "Zed").
tag_named(ziggs, "Ziggs").
tag_named(zilean, "Zilean").

% What is known of the cards that are not modelled, for a card that shadows one of them.
frame(gemhand_hunter, (type(unit); cost(2, 0); printed_might(2); domain(body); tag(yordle); tag(mount_targon))).
