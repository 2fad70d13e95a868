/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-2WX73GHH.js";import"./chunk-MU4NL42M.js";import"./chunk-KU3DIBZD.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
