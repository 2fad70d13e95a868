/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-UGVCMUTB.js";import"./chunk-KPU76ROC.js";import"./chunk-DYNYJDKV.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
