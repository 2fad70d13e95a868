/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-RINISVGP.js";import"./chunk-43GFUNSL.js";import"./chunk-WN3YYJ2P.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
