/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-GGZQEPZH.js";import"./chunk-HVWF72QM.js";import"./chunk-WVFHPCBU.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
